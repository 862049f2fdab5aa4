import { notesAt } from '../flow';
import { momentAt } from '../moment';
import { picturesAt } from '../pictures/pictures';
import { ranLineAt } from '../workedLine';

/** Runs a search for an origin to its end. */
export function finish(search) {
  let found = search.next();
  while (!found.done) found = search.next();
  return found.value;
}

const nameOf = ({ variable, path }) => variable.name + (path.length > 0 ? `[${path}]` : '');

export const textOf = (pieces) =>
  pieces?.map((piece) => (typeof piece === 'string' ? piece : `‹${piece.text}›`)).join('');

function describe({ name, value, isTiled, sameAs, sharedWith, pointers }) {
  if (sameAs) return `${name}→${sameAs}`;
  const isRow = isTiled && value.kind === 'text';
  const shown = isRow ? `|${value.value}${value.mayGoOn ? '…' : '|'}` : value.text;
  const marks = pointers.map(
    ({ label, text, holder, trail }) =>
      ` ^${label}${holder.path.length > 0 ? ` in ${holder.path}` : ''}@${[...trail, text].join('>')}`,
  );
  const shared = sharedWith.length > 0 ? `(=${sharedWith})` : '';
  return `${name}${shared}=${value.kind === 'record' ? 'record' : shown}${marks.join('')}`;
}

/** One step as the screen shows it, in a few lines of text. `only` names the variables wanted. */
export function drawn(trace, position, only) {
  const moment = momentAt(trace, position);
  const { frames, flights } = picturesAt(trace, moment, 'step');
  const { line } = moment.ran.state.span;
  const { outcomes = [], turn } = notesAt(trace, position, false).get(line) ?? {};
  const beside = [
    textOf(ranLineAt(trace, moment)),
    ...outcomes.map(({ holds }) => (holds ? '(TRUE)' : '(FALSE)')),
    turn && `(${turn.isOver ? 'after' : 'turn'} ${turn.count})`,
    ...flights.map(
      ({ text, from, to }) => `${text} flies ${from ? nameOf(from) : 'line'}>${nameOf(to)}`,
    ),
  ];
  const values = frames.flatMap(({ routine, pictures }) => {
    const wanted = pictures.filter(({ name }) => !only || only.includes(name));
    if (wanted.length === 0) return [];
    return (routine ? `${routine}: ` : '') + wanted.map(describe).join('  ');
  });
  return [`${line}: ${beside.filter(Boolean).join('  ')}`.trimEnd(), ...values].join('\n    ');
}
