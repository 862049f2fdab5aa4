/**
 * Writes version 1's rules as a script. It plays every case, keeps the place of each pause in
 * `Places`, and then visits them. Each name that a rule reads becomes a function.
 */
import { printLiteral } from '../../machines/language/print/printExpression';
import { seededDraw } from '../../machines/trace/draws';
import type { PlayedCheck, Version1 } from './version1';

type Visit = Omit<Version1['plays'][string]['cases'][number], 'earlier'>;

/** Where each prefix looks: an entry of `Places`, and a pause in it. A case's earlier visit is beside it. */
const PREFIXES: Record<string, string> = {
  Old: 'AtCase, MAX(AtPause - 1, 0)',
  First: 'AtCase, 0',
  Earlier: 'AtCase - AtCase MOD 2, EarlierPause()',
  Other: 'OtherCase(), OtherPause()',
};

const SHARED = `
SET Places = []
SET AtCase = 0
SET AtPause = 0
PROCEDURE Visit(c, p)
  SET AtCase = c
  SET AtPause = MIN(p, LENGTH(Places[c]) - 1)
  CALL GoBack(Places[c][AtPause])
ENDPROCEDURE
FUNCTION EarlierPause()
  IF AtCase MOD 2 = 0 THEN RETURN 0
  RETURN 999
ENDFUNCTION
FUNCTION OtherCase()
  IF AtCase MOD 4 > 1 THEN RETURN AtCase - 2
  IF AtCase + 2 < LENGTH(Places) THEN RETURN AtCase + 2
  RETURN AtCase
ENDFUNCTION
FUNCTION OtherPause()
  IF AtPause = LENGTH(Places[AtCase]) - 1 THEN RETURN 999
  RETURN AtPause
ENDFUNCTION`;

const FACTS = {
  MovesInAll: 'LENGTH(Places[AtCase]) - 1',
  AsksFirstQuestion: 'Asks AND Question = FirstQuestion',
};

const list = (items: (string | number)[] = []) =>
  `[${items.map((it) => printLiteral(it)).join(', ')}]`;

const favouringEnds = (seed: number) =>
  Array.from(
    { length: 60 },
    (_, at) => ['lowest', 'highest'][seededDraw(seed + 999, at, 0, 2)] ?? 'any',
  );

export function scriptFor(
  { plays, helpers = '', moveInto, isOver, terms: own }: Version1,
  played: { check: PlayedCheck; meanwhile: PlayedCheck[] }[],
): string {
  const visits = Object.values(plays).flatMap(({ cases }) =>
    cases.flatMap((it) => [it, it.earlier]),
  );
  const givenNames = [...new Set(visits.flatMap((each) => Object.keys(each?.given ?? {})))];
  const terms = new Map(Object.entries({ ...FACTS, ...own }));
  givenNames.forEach((name, at) => terms.set(name, `Givens[AtCase][${at}]`));
  const functions = new Map<string, string>();

  function define(name: string): string {
    const [, prefix = '', rest = ''] = /^(Old|First|Earlier|Other)([A-Z]\w*)$/.exec(name) ?? [];
    const term = terms.get(name);
    if (!prefix && term === undefined) return name;
    if (functions.has(name)) return `Term${name}()`;
    functions.set(name, '');
    const body = prefix
      ? `SET c = AtCase\nSET p = AtPause\nCALL Visit(${PREFIXES[prefix]})\nSET found = ${define(rest)}\nCALL Visit(c, p)\nRETURN found`
      : `RETURN ${code(term ?? '')}`;
    functions.set(name, `FUNCTION Term${name}()\n${body}\nENDFUNCTION`);
    return `Term${name}()`;
  }
  const code = (expression: string): string =>
    `(${expression
      .replace(/\s*\n\s*/g, ' ')
      .replace(/"[^"]*"|'[^']*'|(?<![.\w])[a-z]\w*\b(?!\()/gi, (word) =>
        /^\w/.test(word) ? define(word) : word,
      )})`;
  const words = (says: string) =>
    says
      .split(/\{([^}]+)\}/)
      .map((part, at) => (at % 2 === 1 ? code(part) : printLiteral(part)))
      .join(' & ');

  function playVisit(visit: Visit, move: string | undefined, opening: string): string {
    const { inputs, lean, sameDrawsFrom = 999, choice, given, call } = visit;
    const seed = { low: 1, high: 0, ends: undefined }[lean ?? 'ends'] ?? visit.seed ?? 0;
    const draws = visit.draws ?? (lean === 'ends' ? favouringEnds(seed) : []);
    return `
SET Givens = APPEND(Givens, ${list(givenNames.map((name) => given?.[name] ?? ''))})
CALL MovesAre(${moveInto && !inputs ? `["z", "j"], ${printLiteral(moveInto)}` : ''})
${choice === undefined ? '' : `CALL AnswerExtras("${choice + 1}")`}
CALL ${opening}(${seed}, ${list(draws)})
${
  call
    ? `CALL RunLines(${call
        .split('\n')
        .map((line) => printLiteral(line))
        .join(', ')})`
    : ''
}
SET Places = APPEND(Places, [Here])
CALL Visit(LENGTH(Places) - 1, 0)
SET Keyed = ${list(inputs)}
WHILE Asks AND Moves < ${move ? 200 : 'LENGTH(Keyed)'}
  SET entry = "" & ${move ? code(move) : 'Keyed[Moves]'}
  ${move ? 'IF entry = "FALSE" THEN BREAK' : ''}
  IF Moves + 1 >= ${sameDrawsFrom} THEN CALL Reseed(-1 - Moves)
  CALL Answer(entry)
  SET Places[AtCase] = APPEND(Places[AtCase], Here)
  CALL Visit(AtCase, AtPause + 1)
ENDWHILE`;
  }

  const playAll = (name: string) =>
    (plays[name]?.cases ?? []).map(({ earlier, ...visit }) => {
      const { move } = plays[name] ?? {};
      if (earlier) return playVisit(earlier, move, 'Play') + playVisit(visit, move, 'PlayAgain');
      return `\nSET Places = APPEND(Places, [0])\nSET Givens = APPEND(Givens, [])${playVisit(visit, move, 'Play')}\nSET Places[AtCase - 1] = [Places[AtCase][0]]\nSET Givens[AtCase - 1] = Givens[AtCase]`;
    });
  const atEachPause = (lines: string) =>
    `FOR c = 1 TO LENGTH(Places) - 1 STEP 2\nFOR p = 0 TO LENGTH(Places[c]) - 1\nCALL Visit(c, p)\n${lines}\nNEXT p\nNEXT c`;

  function judge(check: PlayedCheck, otherwise: string): string {
    if (check.kind === 'loop') {
      const tries = check.cases.map(
        ({ values, goesOn }) =>
          `IF LoopGoesOn(${list(Object.entries(values).flat()).slice(1, -1)}) <> "${goesOn ? 'TRUE' : 'FALSE'}" THEN CALL ToDo("")`,
      );
      return ['CALL Visit(1, 0)', ...tries].join('\n');
    }
    const { begun = 'TRUE', mustRun = 'FALSE' } = check;
    const notYet = `IF NOT hasHeld THEN\n${otherwise}\nRETURN\nENDIF`;
    const rules = check.rules.map(({ when = 'TRUE', holds, says, about = '', fails, mode }) => {
      const tool = { problems: 'Problem', todo: 'ToDo', undecided: 'LookForYourself' }[
        fails ?? 'problems'
      ];
      const failure = `CALL ${tool}(${words(says)}, ${printLiteral(fails === 'undecided' ? '' : about)})`;
      const applies = `(p = 0 OR NOT Broken) AND ${code(when)}`;
      const test = (failing: string) =>
        atEachPause(
          `IF ${applies} THEN\nIF ${code(holds)} THEN\nSET hasHeld = TRUE\n${failing && `ELSE\n${failing}\n`}ENDIF\nENDIF`,
        );
      const tests =
        mode === 'ever'
          ? `${test('')}\nIF NOT hasHeld THEN\n${test(failure)}\nENDIF`
          : test(failure);
      return `SET hasHeld = ${mode === 'ifSeen' ? 'TRUE' : 'FALSE'}\n${tests}\n${notYet}`;
    });
    const opening = `IF Broken AND ${code(mustRun)} THEN CALL MustRun()\nIF NOT hasHeld THEN SET hasHeld = ${code(begun)}`;
    return ['SET hasHeld = FALSE', atEachPause(opening), notYet, ...rules].join('\n');
  }

  const body = (check: PlayedCheck, otherwise = 'CALL ToDo("")') =>
    `SET Places = []\nSET Givens = []\n${isOver ? 'CALL OneGameOnly()' : ''}${playAll(check.play).join('')}\n${judge(check, otherwise)}`;
  const procedures = played.map(({ check, meanwhile }, at) => {
    const otherwise = meanwhile.map((each) => body(each)).join('\n') || undefined;
    return `PROCEDURE Check${at + 1}()\n${body(check, otherwise)}\nENDPROCEDURE`;
  });
  return ['SET Givens = []', SHARED, ...procedures, ...functions.values(), helpers].join('\n');
}
