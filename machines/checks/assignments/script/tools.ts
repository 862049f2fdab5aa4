/** What a check can call to play the student's program, and to say what it found. */
import { asText } from '../../../compile/values/print';
import { cellsOf, isArray, plain, type Plain, type Value } from '../../../compile/values/values';
import type { BuiltInCall } from '../../../compile/builtIns/builtIn';
import { fault } from '../../../compile/faults';
import { WaitSignal } from '../../../compile/workspace';
import { isBroken } from '../breakdown';
import { FACTS, thisMove } from './facts';
import { loopAsks, loopCutOff, loopGoesOn } from './mainLoop';
import type { Session } from './session';
import { noteAt, variableAt, wholeValueOf, type Drawing } from './turn';

type Tool = (session: Session, call: BuiltInCall) => Value | undefined;

const itemsIn = (value: Plain | undefined): Plain[] =>
  isArray(value)
    ? cellsOf(value).flatMap((cell) => plain(cell) ?? [])
    : value === undefined
      ? []
      : [value];
const keysIn = ({ args }: BuiltInCall) => args.map((name) => asText(name).toLowerCase());
const textAt = ({ args }: BuiltInCall, at: number) => asText(args[at] ?? '');

const drawingFrom = ({ whole, args }: BuiltInCall): Drawing => ({
  seed: whole(0, 1),
  from: 0,
  fixed: itemsIn(args[1]).map((draw) => (typeof draw === 'number' ? draw : asText(draw))),
});

const toDo = (message: string) => ({
  status: 'todo' as const,
  note: message ? { message } : undefined,
});

function callLines(session: Session, lines: string): undefined {
  const { turn, games, setting } = session;
  if (isBroken(turn.seen)) session.end(toDo(''));
  const called = games.callLines(turn, setting, lines);
  const ownLines = games.program.source.trimEnd().split('\n').length;
  const { ending, state } = called.seen;
  if (ending === 'blocked' && (state?.span.line ?? 0) > ownLines) {
    const message =
      'I call your routines as the starter does, but their parameters have changed. Run the game yourself. Does it do all that this stage asks?';
    session.end({ status: 'undecided', questions: [{ message }] });
  }
  session.turn = called;
}

/** Reads a fact or, failing that, one of the student's variables. */
export const READ = 'valuecalled';

export const TOOLS = new Map<string, Tool>(
  Object.entries({
    [READ](session, { text }) {
      const key = text(0).toLowerCase();
      if (key === 'here') return session.place;
      const { turn } = session;
      if (key.includes('printed') && isBroken(turn.seen)) session.misread ??= turn;
      const value = FACTS.get(key)?.(turn) ?? variableAt(turn, key);
      return value ?? session.end(toDo(`${text(0)} has no value yet when I need to look at it.`));
    },
    has: ({ turn }, { text }) => variableAt(turn, text(0)) !== undefined,
    setto: ({ turn }, { text }) => wholeValueOf(turn, text(0)) ?? '',
    called: ({ turn }, { text }) =>
      thisMove(turn).some(({ called }) => called.has(text(0).toLowerCase())),
    starts: ({ turn }, call) => turn.pause === `start ${keysIn(call)[0]}`,
    ends: ({ turn }, call) => turn.pause === `end ${keysIn(call)[0]}`,
    passed(session, { text }) {
      session.wanted = text(0);
      // A machine cannot be stepped from inside its own step, so this one waits for the answer.
      if (!session.passed.has(text(0))) throw new WaitSignal({});
      return session.passed.get(text(0));
    },
    loopasks: ({ turn }, { text }) => asText(loopAsks(turn.seen, text(0)) ?? ''),
    loopgoeson(session, { args, text }) {
      const { turn } = session;
      const note = loopCutOff(turn.seen, text(0));
      if (note) session.end({ status: 'problems', note });
      const values = args.flatMap((name, at): [string, Value][] =>
        at % 2 === 0 ? [[asText(name), args[at + 1] ?? '']] : [],
      );
      return asText(loopGoesOn(turn.seen, values) ?? '');
    },

    movesare({ setting }, { args }) {
      const pairs = args.filter(isArray).map((pair) => itemsIn(pair).map(asText));
      setting.moves = { pairs, into: args.filter((it) => !isArray(it)).map(asText) };
    },
    answerextras: ({ setting }, { text }) => void (setting.extraAnswer = text(0)),
    onegameonly: ({ setting }) => void (setting.isOneGame = true),
    pausearound: ({ setting }, call) => void (setting.pausesAround = keysIn(call)),

    play: (session, call) =>
      void (session.turn = session.games.begin(drawingFrom(call), session.setting)),
    playagain(session, call) {
      const { games, setting, turn } = session;
      session.turn = games.begin(drawingFrom(call), setting, turn.seen.saves);
    },
    answer(session, call) {
      const { games, setting, turn } = session;
      if (turn.seen.need?.kind !== 'input')
        session.end({
          ...toDo('I cannot try all of this, because the program stops asking too soon.'),
          isWaiting: true,
        });
      session.turn = games.carryOn(turn, setting, textAt(call, 0));
    },
    goon(session) {
      const { games, setting, turn } = session;
      if (turn.seen.ending === 'stopped') session.turn = games.carryOn(turn, setting);
    },
    goback(session, { whole }) {
      if (!session.turns[whole(0)]) throw fault`GoBack needs a place that Here gave.`;
      session.place = whole(0);
    },
    reseed(session, { whole }) {
      const { turn } = session;
      const drawing = { seed: whole(0), from: turn.seen.run.draws.length, fixed: [] };
      session.turn = { ...turn, drawing };
    },
    runlines: (session, call) => callLines(session, call.args.map(asText).join('\n')),

    tried: ({ tried }, call) => void tried.add(textAt(call, 0)),
    todo: (session, call) => session.end(toDo(textAt(call, 0))),
    problem: (session, call) =>
      session.end({
        status: 'problems',
        note: noteAt(session.turn, textAt(call, 0), textAt(call, 1)),
      }),
    problemin({ turn, others }, call) {
      const [id, message] = [textAt(call, 0), textAt(call, 1)];
      if (!isBroken(turn.seen) && !others.has(id)) others.set(id, noteAt(turn, message));
    },
    mustrun(session, call) {
      const { turn } = session;
      if (isBroken(turn.seen)) session.end(toDo(''), { turn, advice: textAt(call, 0) });
    },
    lookforyourself(session, call) {
      const { turn, questions } = session;
      if (isBroken(turn.seen)) session.end(toDo(''));
      const [message, output] = [textAt(call, 0), textAt(call, 1) || undefined];
      if (!questions.some((each) => each.message === message))
        questions.push({ ...noteAt(turn, message), message, output });
    },
  } satisfies Record<string, Tool>),
);
