import type { Metadata } from 'next';
import { ButtonLink } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import { readScenarios } from '@/content/scenarios/scenarios';
import { onOffer } from '@/content/scenarios/search';
import { kindsOf } from '@/machines/exercises/kinds';
import { Page } from '@/app/_shared/ui/Page';
import { scenarioEntry } from '@/app/_workbench/catalogue/scenarioEntry';
import { Library } from './Library';

export const metadata: Metadata = {
  title: 'Scenarios',
  description:
    'Short tracing exercises: watch a run, predict it, fill in its trace table or find its bug.',
};

export default function Scenarios() {
  const entries = onOffer(readScenarios()).map((scenario) => ({
    ...scenarioEntry(scenario),
    kinds: kindsOf(scenario),
  }));
  return (
    <Page
      title="Scenarios"
      lead="Each teaches one thing in about ten minutes. Watch it, predict what it will do, then fill in its trace table. They are in a good order to take them in."
    >
      <Notice actions={<ButtonLink href="/lessons/">Follow the course</ButtonLink>}>
        New to this? The course takes you through the best of these, and on to programs of your own.
      </Notice>
      <Library entries={entries} />
    </Page>
  );
}
