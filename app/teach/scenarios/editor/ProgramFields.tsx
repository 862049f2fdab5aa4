import { ExamPicker } from '@/app/_shared/notation/ExamPicker';
import { hasSetLines, likelyNotation } from '@/machines/language/editing/likelyNotation';
import { notationOf } from '@/machines/language/editing/notationChoice';
import { NOTATION_NAMES, findNotationName } from '@/machines/language/notations';
import { unmarkedLanguage } from '@/machines/language/realCode';
import {
  findRealLanguage,
  REAL_LANGUAGES,
  realLanguageOf,
  withRealLanguage,
} from '@/machines/language/realLanguages';
import type { Routine } from '@/machines/language/tree/syntax';
import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import type { Library } from '../../library';
import type { Draft } from './draft';
import styles from './Editor.module.css';
import type { Made } from './makeScenario';
import { ProgramField } from './ProgramField';

interface Props {
  draft: Draft;
  made: Made;
  games: Library['games'];
  onChange: (changes: Partial<Draft>) => void;
}

function callTo({ kind, name, parameters }: Routine): string {
  const call = `${name.text}(${parameters.map((each) => each.name.text).join(', ')})`;
  return `${kind === 'function' ? 'OUTPUT' : 'CALL'} ${call}`;
}

/** The program, how it is read and, for Find the bug, its second version. */
export function ProgramFields({ draft, made, games, onChange }: Props) {
  const { program, faulty } = draft;
  const isBug = faulty !== undefined;
  const { typed, trace, notation } = made.right ?? made.run;
  // Choosing a game replaces the program, so it is offered only while that loses nothing.
  const offersGames =
    !isBug && (program.trim() === '' || games.some((game) => game.program === program));
  const language = realLanguageOf(program);
  const suggested = !draft.notation && !notation && unmarkedLanguage(program);
  const uncalled =
    !language && typed.tree.body.length === 0 && typed.errors.length === 0
      ? typed.tree.routines.at(-1)
      : undefined;
  const named = notationOf(program);
  const likely =
    !suggested && !(language ?? named ?? notation ?? draft.notation) && likelyNotation(program);
  // No board writes SET, so there is nothing to choose but how it is shown.
  const isOurs = hasSetLines(program) && !(language ?? named ?? notation);

  function readAs(name: string): void {
    const marked = (text: string) => withRealLanguage(text, findRealLanguage(name));
    onChange({
      notation: findNotationName(name),
      program: marked(program),
      faulty: faulty && marked(faulty),
    });
  }

  return (
    <>
      <ProgramField
        label={isBug ? 'Right version' : 'Program'}
        text={program}
        program={isBug && !made.right ? undefined : trace.program}
        onChange={(text) => onChange({ program: text })}
      />
      {notation && !draft.notation && (
        <Notice>This looks like {notation} pseudocode, so it is read that way.</Notice>
      )}
      {suggested && (
        <Notice
          actions={
            <>
              <Button onClick={() => readAs(suggested)}>Read it as {suggested}</Button>
              <Button look="quiet" onClick={() => readAs('Standard')}>
                It is pseudocode
              </Button>
            </>
          }
        >
          This looks like {suggested}.
        </Notice>
      )}
      {likely && (
        <Notice>
          This looks like {likely} pseudocode, but is read as Standard. You can change that below.
        </Notice>
      )}
      {uncalled && (
        <Notice
          actions={
            <Button
              onClick={() => {
                const withCall = (text: string) => `${text.trimEnd()}\n${callTo(uncalled)}`;
                onChange({ program: withCall(program), faulty: faulty && withCall(faulty) });
              }}
            >
              Add the call
            </Button>
          }
        >
          Nothing runs until a line calls it: <code>{callTo(uncalled)}</code>
        </Notice>
      )}
      <div className={styles.choices}>
        {offersGames && (
          <label className={styles.inline}>
            Game
            <select
              value={draft.game ?? ''}
              onChange={({ target }) => {
                const game = games.find(({ id }) => id === target.value);
                onChange({
                  game: game?.id,
                  program: game?.program ?? '',
                  from: undefined,
                  to: undefined,
                });
              }}
            >
              <option value="">None: my own program</option>
              {games.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
          </label>
        )}
        {isOurs && <ExamPicker className={styles.inline} />}
        {!offersGames && !isOurs && (
          <label className={styles.inline}>
            Language
            <select
              disabled={named !== undefined}
              value={language ?? named ?? notation ?? 'Standard'}
              onChange={({ target }) => readAs(target.value)}
            >
              {[...NOTATION_NAMES, ...REAL_LANGUAGES].map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
        )}
        <label className={parts.tick}>
          <input
            type="checkbox"
            checked={isBug}
            onChange={() =>
              onChange(
                isBug
                  ? { program: program || faulty, faulty: undefined, setAside: faulty }
                  : { faulty: draft.setAside ?? program },
              )
            }
          />
          Make it a Find the bug
        </label>
      </div>
      {isBug && (
        <ProgramField
          label="Version with the bug"
          text={faulty}
          program={made.run.trace.program}
          onChange={(text) => onChange({ faulty: text })}
        />
      )}
    </>
  );
}
