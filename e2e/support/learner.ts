/** A student on a phone who goes through the course, and slips often. */
import { expect, type Locator, type Page } from '@playwright/test';
import { openLesson } from '../../content/lessons/openLesson';
import { readCourse, readMaterial } from '../../content/lessons/readCourse';
import { learnersProgram } from '../../content/lessons/testing/learner';
import { compile } from '../../machines/compile/compile';
import { modelAnswers, prepareExercise } from '../../machines/exercises/prepare';
import { prepareExplainer } from '../../machines/learning/explainer';
import { ASKINGS, oneQuestion } from '../../machines/learning/oneQuestion';
import { Trace } from '../../machines/trace/trace';
import { fillTable } from './student';

const material = readMaterial();
export const LESSONS = readCourse().lessons.map((each) => ({
  ...each,
  ...openLesson(each.lesson, material),
}));

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** Any sooner, and a tap in the same place is taken for half of a double tap. */
const BETWEEN_TAPS = 360;

export class Learner {
  /** How many questions have been seen, and how many fresh ones. */
  counts = { asked: 0, fresh: 0, warmUps: 0 };
  private lastTap = 0;
  readonly card: Locator;

  /** One question in `slipsEvery` is wrong at the first try. */
  constructor(
    private readonly page: Page,
    private readonly slipsEvery = 3,
  ) {
    this.card = page.getByRole('region', { name: 'Card' });
  }

  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true });
  link = (name: string) => this.page.getByRole('link', { name, exact: true });

  /** What the student must press is in sight with no scrolling. */
  async tap(target: Locator, isInSight = true) {
    await target.waitFor();
    if (isInSight)
      await expect
        .soft(target, `${this.page.url()} ${target}`)
        .toBeInViewport({ ratio: 0.9, timeout: 1500 });
    await this.page.waitForTimeout(Math.max(0, this.lastTap + BETWEEN_TAPS - Date.now()));
    await target.tap();
    this.lastTap = Date.now();
  }

  private async give(question, text: string) {
    const choice = question.choices?.find(({ value }) => value === text);
    if (choice) return this.tap(this.button(choice.label));
    const cell = question.column === undefined ? '' : `[data-column="${question.column}"]`;
    await this.page.locator(`main input${cell}`).fill(text);
    await this.tap(this.button('Check'));
  }

  /** Gives whether it slipped. */
  async answer(question, slips = ++this.counts.asked % this.slipsEvery === 0) {
    const feedback = this.page.getByRole('status', { name: 'Feedback' });
    await expect(this.page.getByRole('main')).toContainText(question.prompt);
    if (slips) {
      await this.give(
        question,
        question.choices?.find(({ value }) => value !== question.answer).value ?? '987',
      );
      if (await this.card.getByText('Show what you know').isVisible())
        return this.tap(this.button('Go to the lesson'));
      await expect(feedback).toContainText('Try again');
    }
    await this.give(question, question.answer);
    await expect(feedback).toContainText('Right');
    await this.tap(this.button(/^(Next|Finish|Carry on|Look at it again|Go to the lesson)/));
    return slips;
  }

  /** A fresh question has random values, so it is worked out from what is on the screen. */
  async freshQuestion() {
    const lines = await this.page.locator('[data-line] > div > code:first-child').allTextContents();
    const typed = await this.page
      .getByRole('group', { name: 'Console' })
      .locator('p')
      .allTextContents();
    const inputs = typed.flatMap((line) => /[?:] *(\d+)$/.exec(line)?.[1] ?? []);
    const trace = new Trace(compile(lines.join('\n')), { inputs }).record(500);
    const shown = await this.card.innerText();
    const known = await this.card
      .getByRole('list', { name: 'So far' })
      .getByRole('listitem')
      .allTextContents();
    return Array.from({ length: trace.length }, (_, at) => at + 1)
      .flatMap((step) => ASKINGS.map((asks) => oneQuestion(trace, step, asks)))
      .map((each) => each?.questions[0])
      .findLast(
        (each) => each && shown.includes(each.prompt) && String(each.known) === String(known),
      );
  }

  /** The cards again, and then fresh questions until one is right. */
  async makeGood() {
    do {
      await expect(this.card).toContainText('Look again');
      while (await this.button('Next').isVisible()) await this.tap(this.button('Next'));
      await this.tap(this.button('Try a fresh question'));
      await expect(this.button('Try a fresh question')).toBeHidden();
    } while (await this.answer(await this.freshQuestion(), ++this.counts.fresh % 4 === 0));
  }

  private async readCards(explainer) {
    await this.card.waitFor();
    while (await this.card.getByText('Warm-up').isVisible()) {
      this.counts.warmUps++;
      await this.answer(await this.freshQuestion(), false);
      await this.card.waitFor();
    }
    for (const { question, change } of prepareExplainer(explainer)) {
      if (change) await this.tap(this.button(`Make it ${change.to}`));
      if (question) await this.answer(question.questions[0]);
      else await this.tap(this.button(/^Next/));
    }
  }

  private async doExercise(exercise) {
    const prepared = prepareExercise(exercise);
    if (prepared.kind === 'bug') {
      await this.page.getByPlaceholder('Line number').fill(prepared.questions[0].answer);
      await this.tap(this.button('Check'));
    } else if (prepared.kind === 'gap') {
      await this.page.getByRole('textbox', { name: /The missing/ }).fill(prepared.puzzle.key[0]);
      await this.tap(this.button('Check'));
    } else if (prepared.kind === 'table') {
      await fillTable(this.page, modelAnswers(prepared));
      // The chart and the table are in sight, and this is under them.
      await this.tap(this.button('Check my table'), false);
    } else if (prepared.kind === 'order') {
      const spare = this.page.getByRole('region', { name: 'Lines to use' });
      for (const line of prepared.puzzle.key)
        await this.tap(spare.getByRole('button', { name: line.trim(), exact: true }), false);
      await this.tap(this.button('Check'));
    } else {
      for (const question of prepared.questions)
        if (await this.answer(question)) await this.makeGood();
    }
    await expect(this.page.getByRole('main')).not.toContainText(/\d out of \d|\d marks?/);
    await this.tap(this.link('Next activity'));
  }

  /** The first go at each program has a slip in it. */
  async write(activity) {
    if (activity.assignment.opensAs)
      await this.tap(this.page.getByRole('tab', { name: 'Pseudocode' }));
    const editor = this.page.getByLabel('Your pseudocode');
    const program = learnersProgram(activity);
    await expect(editor).toBeInViewport();
    await editor.fill(program.replace(/\bSET\b|\bINPUT\b/, 'SETT'));
    await expect(this.page.getByRole('list', { name: 'Messages' })).toBeVisible();
    await editor.fill(program);
    await expect(this.page.getByText('It works!')).toBeVisible({ timeout: 30_000 });
    await editor.blur();
  }

  /** From the lesson's first screen to its last program, which is left running. */
  async doLesson({ activities }) {
    await this.tap(this.link('Begin'));
    for (const [at, activity] of activities.entries()) {
      if (at > 0) await expect(this.page).toHaveURL(new RegExp(`at=${at + 1}$`));
      if (activity.type === 'explain') await this.readCards(activity.explainer);
      else if (activity.type === 'exercise') await this.doExercise(activity.variants[0]);
      else {
        await this.write(activity);
        await this.tap(this.button('Run it'));
        if (activity !== activities.at(-1)) await this.tap(this.link('Next activity'));
      }
    }
  }
}
