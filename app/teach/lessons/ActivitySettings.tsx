import { LanguagePicker } from '@/app/_shared/checks/LanguagePicker';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import { wordLists } from '@/app/_shared/words/wordLists';
import type { SettingsProps } from '@/app/_workbench/exercises/kindView';
import { viewOf } from '@/app/_workbench/exercises/kindViews';
import type { Activity } from '@/content/lessons/lesson';
import { variantOf, type OpenActivity } from '@/content/lessons/openLesson';
import type { SharedList } from '@/content/words/storedList';
import type { Stage } from '@/machines/checks/assignments/assignment';
import { KINDS, kindsOf } from '@/machines/exercises/kinds';
import { REAL_LANGUAGES } from '@/machines/language/realLanguages';
import type { Library } from '../library';
import { assignmentIn } from '../share/sharing';
import { ExplainerSettings } from './ExplainerSettings';
import styles from './Lessons.module.css';

interface Props {
  /** The same activity, as the lesson holds it and looked up. */
  held: Activity;
  activity: OpenActivity;
  library: Library;
  onChange: (activity: Activity) => void;
}

function WordsChoice({
  words,
  onChange,
}: {
  words?: SharedList;
  onChange: (words?: SharedList) => void;
}) {
  const lists = useCollection(wordLists).documents.map(({ name, data }) => ({
    name,
    text: data.text,
  }));
  // The lesson has its own copy, which outlives an edit to the list.
  const isListed = lists.some(({ name, text }) => name === words?.name && text === words.text);
  const offered = words && !isListed ? [...lists, words] : lists;
  return (
    <label className={parts.tick}>
      Word list
      <select
        value={offered.findIndex(({ name, text }) => name === words?.name && text === words.text)}
        onChange={({ target }) => onChange(offered[Number(target.value)])}
      >
        <option value={-1}>Built-in</option>
        {offered.map(({ name }, at) => (
          <option key={at} value={at}>
            {at < lists.length ? name : `${name} (this lesson’s copy)`}
          </option>
        ))}
      </select>
    </label>
  );
}

function ExerciseSettings({ exercise, onChange }: SettingsProps) {
  const view = viewOf(exercise.kind);
  return (
    <>
      <fieldset className={parts.field}>
        <legend>What students do</legend>
        {kindsOf(exercise.scenario).map((kind) => (
          <label key={kind} className={styles.kind}>
            <input
              type="radio"
              name="kind"
              checked={kind === exercise.kind}
              onChange={() => onChange({ ...exercise, kind })}
            />
            <b>{KINDS[kind].name}</b> <span className={parts.quiet}>{KINDS[kind].summary}</span>
          </label>
        ))}
      </fieldset>
      {view.Settings && <view.Settings {...{ exercise, onChange }} />}
    </>
  );
}

interface StagesProps {
  stages: Stage[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

function StagesChoice({ stages, chosen, onChange }: StagesProps) {
  const flip = (flipped: string) =>
    onChange(stages.map(({ id }) => id).filter((id) => chosen.includes(id) !== (id === flipped)));
  return (
    <fieldset className={parts.field}>
      <legend>Stages to set</legend>
      <div>
        {stages.map(({ id, title }) => (
          <div key={id} className={styles.stage}>
            <label className={parts.tick}>
              <input
                type="checkbox"
                checked={chosen.includes(id)}
                disabled={chosen.length === 1 && chosen.includes(id)}
                onChange={() => flip(id)}
              />
              {title}
            </label>
            <Button look="quiet" aria-label={`Only ${title}`} onClick={() => onChange([id])}>
              Only
            </Button>
          </div>
        ))}
      </div>
    </fieldset>
  );
}

/** Nothing, for an activity that has no settings. */
export function settingsFor({ held, activity, library, onChange }: Props) {
  if (held.type === 'exercise' && activity.type === 'exercise') {
    return (
      <ExerciseSettings
        exercise={variantOf(activity, 0)}
        onChange={(changed) =>
          onChange({ ...held, variants: [{ ...changed, variant: undefined }] })
        }
      />
    );
  }
  if (held.type === 'explain')
    return (
      <ExplainerSettings
        explainer={held.explainer}
        onChange={(explainer) => onChange({ ...held, explainer })}
      />
    );
  if (held.type === 'play' && activity.type === 'play') {
    return /RANDOM_WORD/i.test(activity.game.program) ? (
      <WordsChoice words={held.words} onChange={(words) => onChange({ ...held, words })} />
    ) : undefined;
  }
  const { stages = [], languages } = assignmentIn(held, library) ?? {};
  return held.type === 'stages' && stages.length > 1 ? (
    <>
      {languages && (
        <LanguagePicker
          label="Students write in"
          className={parts.row}
          languages={REAL_LANGUAGES.filter((name) => name in languages)}
          language={held.language}
          onChange={(language) => onChange({ ...held, language })}
        />
      )}
      <StagesChoice
        stages={stages}
        chosen={held.stages}
        onChange={(chosen) => onChange({ ...held, stages: chosen })}
      />
    </>
  ) : undefined;
}
