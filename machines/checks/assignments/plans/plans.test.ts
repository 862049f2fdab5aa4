import { expect, test } from 'vitest';
import { readAssignment } from '@/content/assignments/builtIn';
import { compile } from '../../../compile/compile';
import { takeNotes, withNotes } from '../notes';
import { dueStage } from '../questions';
import { checkAssignment } from '../stages';
import { checkPlan } from './plans';

const boats = readAssignment('battle-boats');
const [[written], [drawn]] = boats.stages.map(({ checks }) => checks);

const TURNS = 'REPEAT; <I fire>; <It fires>; UNTIL <someone has won>';
const cases = (
  game = TURNS,
  more = '<Resume> :; <Load>; <Help> :; <Show help>',
  quit = '<Quit> :',
) => `CASE OF <the choice>; <New> :; ${game}; ${more}; ${quit}; ENDCASE`;
const menu = (inside = cases()) => `REPEAT; <Show the menu>; ${inside}; UNTIL <they quit>`;
const nested = (last) =>
  `IF <New> THEN; ${TURNS}; IF <I won> THEN; <Cheer>; ELSE; <Sigh>; ENDIF; ELSE; IF <Resume> THEN; <Load>; ELSE; ${last}; ENDIF; ENDIF`;

const NUMBERED = `IF Choice = 1 THEN; ${TURNS}; ENDIF; IF Choice = 2 THEN; <Load>; ENDIF; IF Choice = 3 THEN; OUTPUT 3; ENDIF`;

const resultOf = (plan) => checkPlan(drawn, { drawn: plan.replaceAll('; ', '\n') });

test.each([
  ['a Choice', menu()],
  [
    'one arm for New and Resume',
    menu(`CASE OF Choice; 1, 2 :; ${TURNS}; 3 :; <Show help>; 4 :; ENDCASE`),
  ],
  [
    'a guard round shared turns',
    menu(
      `IF <not Quit> THEN; IF <Help> THEN; <Show help>; ELSE; IF <New> THEN; <Set up>; ELSE; <Load>; ENDIF; ${TURNS}; ENDIF; ENDIF`,
    ),
  ],
  [
    'Help in a loop of its own',
    `REPEAT; REPEAT; <Ask>; UNTIL <not Help>; IF <New> THEN; ${TURNS}; ELSE IF <Resume> THEN; <Load>; ENDIF; UNTIL <they quit>`,
  ],
  [
    'routines that are not drawn yet',
    menu(cases('REPEAT; CALL MyTurn(); CALL ItsTurn(); UNTIL Won')),
  ],
  ['numbered choices', `REPEAT; INPUT Choice; ${NUMBERED}; UNTIL Choice = 4`],
  ['a number asked for in English', `<Ask>; WHILE Choice <> 4; ${NUMBERED}; <Ask>; ENDWHILE`],
  ['Quit as the loop’s own test', menu(cases(TURNS, undefined, ''))],
  ['Decisions on each No', menu(nested('IF <Help> THEN; <Show help>; ENDIF'))],
  [
    'the last choice as the last No',
    `<Ask>; WHILE <not Quit>; ${nested('<Show help>')}; <Ask>; ENDWHILE`,
  ],
  [
    'a Quit that asks first',
    menu(
      cases(
        TURNS,
        undefined,
        '<Quit> :; REPEAT; <Ask>; UNTIL <yes or no>; IF <yes> THEN; STOP; ENDIF',
      ),
    ),
  ],
  [
    'Decisions one after another',
    menu(
      `IF <New> THEN; ${TURNS}; ENDIF; IF <Resume> THEN; <Load>; ENDIF; IF <Help> THEN; <Show help>; ENDIF`,
    ),
  ],
  ['a Stop', `WHILE TRUE; <Ask>; ${cases(TURNS, undefined, '<Quit> :; STOP')}; ENDWHILE`],
  [
    'asking before the loop and at its end',
    `<Ask>; WHILE <not Quit>; ${cases(TURNS, undefined, '')}; <Ask>; ENDWHILE`,
  ],
  [
    'a routine that returns early',
    `${menu(cases('CALL Play()'))}; PROCEDURE Play(); WHILE TRUE; <Fire>; IF <won> THEN; RETURN; ENDIF; ENDWHILE; ENDPROCEDURE`,
  ],
  [
    'turns that New and Resume share',
    menu(`${cases('<Place boats>')}; IF <a game is on> THEN; ${TURNS}; ENDIF`),
  ],
  ['the game itself', boats.model],
  ['the finished chart of the hint', drawn.hint.outline],
])('a plan with %s is left to a person', (_, plan) => {
  const { status, note, questions } = resultOf(plan);
  expect([status, note?.message, questions?.length]).toEqual(['undecided', undefined, 2]);
});

test.each([
  ['<Play>', 'todo', 'The menu needs a loop'],
  [menu('<...>'), 'todo', 'Shape 3 has no words yet'],
  [`<Show the menu>; ${cases()}`, 'problems', 'nothing goes back to the menu'],
  [menu(cases(TURNS, '<Resume> :; <Load>')), 'todo', 'has 3 of its 4 choices'],
  [
    menu(cases(TURNS, '<Resume> :; <Help> :; <Show help>')),
    'todo',
    'Nothing happens yet after “Resume”',
  ],
  [
    menu(cases(`${TURNS}; STOP`, undefined, '<Quit> :; STOP')),
    'problems',
    'Both “New” and “Quit” can leave',
  ],
  [menu(cases(`${TURNS}; STOP`)), 'problems', '“New” can end the program'],
  [
    menu(cases('WHILE <playing>; <Fire>; IF <won> THEN; STOP; ENDIF; ENDWHILE')),
    'problems',
    '“New” can end the program',
  ],
  [
    menu(`IF <New> THEN; ${TURNS}; ELSE IF <Help> THEN; <Show help>; ELSE; <Bye>; ENDIF`),
    'todo',
    'has 3 of its 4',
  ],
  [menu(`${cases()}; STOP`), 'problems', 'never goes round again'],
  [
    `WHILE TRUE; <Ask>; ${cases(TURNS, undefined, '<Quit> :; <Bye>')}; ENDWHILE`,
    'problems',
    'cannot quit',
  ],
  [`<Ask>; REPEAT; ${cases()}; UNTIL <they quit>`, 'problems', 'without asking'],
  [
    `INPUT Choice; WHILE Choice <> 4; OUTPUT "menu"; ${NUMBERED}; ENDWHILE`,
    'problems',
    'without asking',
  ],
  [
    `REPEAT; INPUT Choice; ${NUMBERED}; UNTIL Choice <> 4`,
    'problems',
    'Both “Choice = 1” and “Choice = 2” can leave',
  ],
  [menu(cases('SET Won = FALSE; WHILE Won = FALSE; OUTPUT 1; ENDWHILE')), 'problems', 'can end it'],
  [
    menu(`REPEAT; INPUT Choice; UNTIL Choice > 0; ${cases('<Play>')}`),
    'todo',
    'add a loop with the turns',
  ],
  [menu(cases('<I fire>; <It fires>')), 'todo', 'add a loop with the turns'],
  [menu(cases('REPEAT; UNTIL <someone has won>')), 'todo', 'has no turns in it'],
  [menu(cases('WHILE TRUE; <Fire>; ENDWHILE')), 'problems', 'can end it'],
])('%s', (plan, status, words) => {
  expect(resultOf(plan)).toMatchObject({
    status,
    note: { message: expect.stringContaining(words) },
  });
});

test('a choice that ends the program, and may not be Quit, is asked about by name', () => {
  const { questions } = resultOf(menu(cases(TURNS, '<Resume> :; <Load>; <Help> :; STOP')));
  expect(questions[0].message).toBe('“Help” can end the program. Is that the Quit choice?');
});

test('a Stop under one number does not stand for the loop’s test of another', () => {
  const stops = NUMBERED.replace('OUTPUT 3', 'OUTPUT 3; STOP');
  const { questions } = resultOf(`REPEAT; INPUT Choice; ${stops}; UNTIL Choice = 4`);
  expect(questions[0].message).toBe('“Choice = 3” can end the program. Is that the Quit choice?');
});

test('labels earn no tick, unless they were all placed when that was the task', () => {
  const { gaps } = drawn.hint;
  const statuses = [gaps, gaps.slice(0, 7), gaps.slice(0, 7).toReversed()].map(
    (labels) => checkPlan(drawn, { labels }).status,
  );
  expect(statuses).toEqual(['todo', 'pass', 'todo']);
});

test('a written plan needs every box, and then a person', () => {
  const statuses = [[], ['Two grids', ' '], ['Two grids', 'Fire']].map(
    (each) => checkPlan(written, { written: each }).status,
  );
  expect(statuses).toEqual(['todo', 'todo', 'undecided']);
});

test('plans travel in a download, and come first only until the program is begun', () => {
  const stages = {
    plan: { written: ['A "grid"\n// two', ''] },
    'task-1': { drawn: '<Play>\n// notation: AQA' },
  };
  const text = withNotes(boats.starter, { stages });
  expect(takeNotes(text)).toEqual({ text: boats.starter, stages });
  expect(compile(text).tree.notation.name).toBeUndefined();
  const due = (source, isStarter) =>
    dueStage(checkAssignment(compile(source), boats).stages, isStarter).id;
  expect([due(boats.starter, true), due(text, true), due(text, false)]).toEqual([
    'plan',
    'task-1',
    'task-6',
  ]);
});
