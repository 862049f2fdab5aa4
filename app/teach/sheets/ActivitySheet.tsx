import { ShownLanguage } from '@/app/_workbench/listing/Code';
import { variantOf, type OpenActivity } from '@/content/lessons/openLesson';
import { modelIn } from '@/machines/checks/assignments/inLanguage';
import { hasMarks } from '@/machines/exercises/kinds';
import { tryToPrepare } from '@/machines/exercises/tryToPrepare';
import { realLanguageOf } from '@/machines/language/realLanguages';
import type { CodeLanguage } from '@/machines/translate/languages';
import { ExplainerSheet } from './ExplainerSheet';
import { Sheet } from './Sheet';
import { StagesSheet } from './StagesSheet';

interface Props {
  activity: OpenActivity;
  /** From 0. */
  variant: number;
  isKey: boolean;
  hasChart?: boolean;
  language?: CodeLanguage;
}

export function hasKey(activity: OpenActivity): boolean {
  if (activity.type === 'explain') return activity.explainer.cards.some(({ asks }) => asks);
  if (activity.type === 'stages') return modelIn(activity.assignment, activity.language) !== '';
  return activity.type === 'exercise' && hasMarks(variantOf(activity, 0).kind);
}

/** An activity on paper by itself. A game has no sheet. */
export function ActivitySheet({ activity, variant, ...options }: Props) {
  if (activity.type === 'play') return null;
  if (activity.type === 'explain')
    return <ExplainerSheet activity={activity} isKey={options.isKey} />;
  if (activity.type === 'stages')
    return (
      <ShownLanguage value={activity.language ?? realLanguageOf(activity.assignment.starter)}>
        <StagesSheet activity={activity} isKey={options.isKey} />
      </ShownLanguage>
    );
  const { prepared } = tryToPrepare(variantOf(activity, variant));
  return prepared && <Sheet prepared={prepared} {...options} />;
}
