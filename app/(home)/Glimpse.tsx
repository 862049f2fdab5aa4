import type { Game } from '@/content/games/game';
import { compile } from '@/machines/compile/compile';
import { explain } from '@/machines/trace/explain';
import { momentAt } from '@/machines/trace/moment';
import { Trace } from '@/machines/trace/trace';
import { Gallows } from '@/app/_workbench/boards/hangman/Gallows';
import { Word } from '@/app/_workbench/boards/hangman/Word';
import { numberIn } from '@/app/_workbench/boards/values';
import listing from '@/app/_workbench/listing/Listing.module.css';
import { ListingLine } from '@/app/_workbench/listing/ListingLine';
import { outline } from '@/app/_workbench/listing/outline';
import { Working } from '@/app/_workbench/listing/Working';
import { textIn } from '@/machines/trace/view';
import styles from './Glimpse.module.css';

/** A real moment of Hangman, worked out as the site is built: a guess has just missed. */
export function Glimpse({ hangman }: { hangman: Game }) {
  const program = compile(hangman.program);
  const trace = new Trace(program, { draws: ['banana'], inputs: ['a', 'e', 't'] }).record();
  const miss = [...trace.steps()].findLast(({ writes }) =>
    writes.some(({ place }) => place.variable.name === 'BadGuesses'),
  );
  const { position, ran, path, variable } = momentAt(trace, miss?.number ?? trace.length);
  if (!ran) return null;
  const ranLine = ran.state.span.line;
  const passed = [...path].map(({ span }) => span.line);
  const first = ran.state.handoutStep?.line ?? ranLine;

  const margin = Math.max(outline(program)[first - 1]?.text.search(/\S/) ?? 0, 0);
  const { working, sentence } = explain(trace.step(position), false);
  return (
    <figure aria-label="A move in Hangman, beside its pseudocode" className={styles.glimpse}>
      <div className={styles.game}>
        <div className={styles.gallows}>
          <Gallows lives={6} parts={numberIn(variable('BadGuesses')) ?? 0} />
        </div>
        <Word text={textIn(variable('GuessWord')) ?? ''} />
      </div>
      <div className={listing.listing}>
        <div role="list" className={listing.lines}>
          {outline(program)
            .slice(first - 1, ranLine + 3)
            .map(({ line, text, opens }) => (
              <ListingLine
                key={line}
                {...{ line, opens }}
                text={text.slice(margin)}
                isInActiveBand
                hasJustRun={line === ranLine}
                isOnPath={passed.includes(line)}
              />
            ))}
        </div>
      </div>
      <figcaption>
        <Working stages={working} />
        {sentence}
      </figcaption>
    </figure>
  );
}
