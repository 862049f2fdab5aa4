import { useState } from 'react';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { inLanguage, needsPseudocode } from '@/machines/checks/assignments/inLanguage';
import { withDefaultNotation } from '@/machines/language/editing/notationChoice';
import type { NotationName } from '@/machines/language/notations';
import { suggestedLanguage, withLanguage } from '@/machines/language/realCode';
import { ADDED_COMMENT } from '@/machines/language/notationComment';
import {
  REAL_FORMS,
  realLanguageOf,
  withoutRealLanguage,
  withRealLanguage,
  type RealLanguage,
} from '@/machines/language/realLanguages';
import { loadReader } from '@/machines/readers/load';
import { isStarter } from './untouched';

const EXAMPLES: Record<RealLanguage, string> = {
  'C++': `#include <iostream>
using namespace std;

int main() {
    int count;
    cout << "Count down from: ";
    cin >> count;
    while (count > 0) {
        cout << count << endl;
        count--;
    }
    cout << "Lift off!" << endl;
}
`,
  Python: `count = int(input("Count down from: "))
while count > 0:
    print(count)
    count = count - 1
print("Lift off!")
`,
};

interface Options {
  documentId: string;
  source: string;
  assignment: Assignment | undefined;
  /** It is the starter or the example, so another language's takes its place. */
  isGiven: boolean;
  onChange: (source: string) => void;
}

/** The real language that a program is in, the way to change it, and the one that it looks like. */
export function useLanguage({ documentId, source, assignment, isGiven, onChange }: Options) {
  const language = realLanguageOf(source);
  const text = withoutRealLanguage(source);
  const [declined, setDeclined] = useState<string[]>([]);
  const canChoose = !assignment || !needsPseudocode(assignment);
  const likely = canChoose ? suggestedLanguage(text) : undefined;

  async function choose(chosen: RealLanguage | undefined, notation?: NotationName): Promise<void> {
    if (chosen) await loadReader(chosen);
    if (language && !chosen) setDeclined([...declined, `${documentId} ${language}`]);
    const isUntouched = assignment
      ? isStarter(source, inLanguage(assignment, language))
      : isGiven || (language && text === EXAMPLES[language]);
    const starter = assignment
      ? inLanguage(assignment, chosen).starter
      : chosen
        ? EXAMPLES[chosen]
        : '';
    const fresh = assignment && realLanguageOf(starter) !== chosen ? '' : starter;
    const kept = isUntouched ? withoutRealLanguage(fresh) : text.replace(ADDED_COMMENT, '');
    if (!chosen)
      return onChange(
        withDefaultNotation(kept, isUntouched || notation === 'Standard' ? undefined : notation),
      );
    onChange(withRealLanguage(withLanguage(kept, chosen), chosen));
  }

  /** What was written stays under the starter, as comments. */
  async function start(chosen: RealLanguage): Promise<void> {
    if (!assignment || isStarter(source, inLanguage(assignment, language))) return choose(chosen);
    await loadReader(chosen);
    const earlier = text
      .replace(ADDED_COMMENT, '')
      .trimEnd()
      .replace(/^/gm, `${REAL_FORMS[chosen].comment} | `);
    onChange(
      withRealLanguage(
        `${withoutRealLanguage(inLanguage(assignment, chosen).starter)}\n${earlier}\n`,
        chosen,
      ),
    );
  }

  const isOffered = likely && likely !== language && !declined.includes(`${documentId} ${likely}`);
  return {
    ...{ language, likely, canChoose, choose, start },
    offered: isOffered ? likely : undefined,
    decline: () => setDeclined([...declined, `${documentId} ${likely}`]),
  };
}
