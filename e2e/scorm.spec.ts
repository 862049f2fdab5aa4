import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { preparedFrom } from '../app/teach/testing/results';
import { packagePath } from '../content/contentPath';
import { lessonAddress } from '../content/lessons/lesson';
import { scormPackage } from '../content/lessons/scorm/scormPackage';
import { noise, stages, table } from '../content/work/testing/lessons';
import { modelAnswers } from '../machines/exercises/prepare';
import { expect, fillLocalStorage, fillTable, test, visit } from './support';
import { courseSite } from './support/courseSite';

const HAS_MARKS = 'Your course site has your best marks';

function packageOf(origin, ...activities) {
  const lesson = { series: 's', title: 'Homework', summary: '', notes: '', activities };
  return unzipSync(scormPackage({ id: 'x', title: 'Homework' }, origin + lessonAddress(lesson)));
}

const overview = (lesson) => lesson.getByRole('link', { name: 'all the activities' }).click();

async function doSwap(lesson) {
  await lesson.getByRole('link', { name: 'Trace table: Swapping' }).click();
  await fillTable(lesson, modelAnswers(preparedFrom('a-swap')));
  await lesson.getByRole('button', { name: 'Check my table' }).click();
  await overview(lesson);
}

test('a SCORM package takes the name from a course site, and gives it the marks and the time', async ({
  page,
  anotherComputer,
}) => {
  await visit(page, '/teach/#lesson=1');
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'SCORM package' }).click();
  const files = unzipSync(readFileSync(await (await download).path()));
  const listed = await page.evaluate(
    (xml) =>
      [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('file')].map((file) =>
        file.getAttribute('href'),
      ),
    new TextDecoder().decode(files['imsmanifest.xml']),
  );
  expect(['imsmanifest.xml', ...listed]).toEqual(Object.keys(files));
  const site = await courseSite(files);

  const lesson = await site.launch(page);
  await expect(lesson.getByText('Pupil One')).toBeVisible();
  await doSwap(lesson);
  await expect(lesson.getByText(HAS_MARKS)).toBeVisible();
  await expect(lesson.getByRole('button', { name: 'Hand in' })).toBeVisible();
  const { raw } = site.record;
  expect(Number(raw)).toBeGreaterThan(0);
  expect(site.record).toMatchObject({
    lesson_status: 'incomplete',
    exit: 'suspend',
    session_time: expect.stringMatching(/^00:\d\d:\d\d$/),
  });

  // Neither side listens to any other window, even one from the right site.
  await page.evaluate(() => {
    const launcher = frames[0];
    const progress = { percent: 100, isComplete: true, suspendData: '' };
    launcher.postMessage({ playtrace: 'progress', ...progress }, '*');
    launcher.frames[0].postMessage({ playtrace: 'saved', isSaved: false }, '*');
  });
  const home = await site.launch(await anotherComputer());
  await expect(home.getByText('1 of 6 done')).toBeVisible();
  await expect(lesson.getByText(HAS_MARKS)).toBeVisible();
  expect(site.record).toMatchObject({ raw, lesson_status: 'incomplete' });
  site.stop();
});

test('a replaced package keeps each answer with its activity, and sends the true score @slow', async ({
  page,
  anotherComputer,
  baseURL,
}) => {
  const site = await courseSite(packageOf(baseURL, table(102)));
  await doSwap(await site.launch(page));
  await expect.poll(() => site.record).toMatchObject({ raw: '100', lesson_status: 'completed' });
  site.files = packageOf(baseURL, table(106), table(102, 3));
  const lesson = await site.launch(await anotherComputer());
  await expect(lesson.locator('ol em')).toHaveText(['To do', 'Done: 6 of 6 marks']);
  await expect.poll(() => site.record).toMatchObject({ raw: '40', lesson_status: 'incomplete' });

  // A score that nothing explains never falls.
  site.record.suspend_data = '';
  const forgetful = await site.launch(await anotherComputer());
  await expect(forgetful.getByText(HAS_MARKS)).toBeVisible();
  expect(site.record.raw).toBe('40');
  site.stop();
});

test('a program that is too long is said to be on the other computer, and survives typing at home @slow', async ({
  page,
  anotherComputer,
  baseURL,
}) => {
  const site = await courseSite(packageOf(baseURL, stages(1)));
  const typeIn = async (lesson, text) => {
    await lesson.locator('.monaco-editor .view-lines').click();
    await lesson.locator('textarea.inputarea').page().keyboard.insertText(text);
  };
  const school = await site.launch(page);
  await school.getByRole('link', { name: 'Begin' }).click();
  await typeIn(school, `\n// Made at school ${noise(1)}\n`);
  const download = page.waitForEvent('download');
  await school.getByRole('button', { name: 'Download my program' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Made at school');
  await overview(school);
  await expect(school.getByText(HAS_MARKS)).toBeVisible();

  const home = await site.launch(await anotherComputer());
  await home.getByRole('link', { name: /not on this computer/ }).click();
  await home.getByRole('button', { name: 'Start again here' }).click();
  await typeIn(home, 'x');
  await overview(home);
  await expect(home.getByText(HAS_MARKS)).toBeVisible();

  const again = await site.launch(page);
  await again.getByRole('link', { name: /Choose a version/ }).click();
  const version = again.getByRole('listitem').filter({ hasText: 'Made at school' });
  await version.getByRole('button', { name: 'Carry on with this one' }).click();
  await expect(again.locator('.monaco-editor .view-lines')).toContainText(/Made\sat\sschool/);
  site.stop();
});

test('after a failed save the marks are sent again, before the site is said to have them @slow', async ({
  page,
  baseURL,
}) => {
  const site = await courseSite(packageOf(baseURL, table(102)));
  const lesson = await site.launch(page);
  await expect(lesson.getByText(HAS_MARKS)).toBeVisible();
  site.isDown = true;
  await doSwap(lesson);
  await expect(lesson.getByText('has not taken your marks')).toBeVisible();
  site.isDown = false;
  await expect(lesson.getByText(HAS_MARKS)).toBeVisible({ timeout: 40_000 });
  expect(site.record).toMatchObject({ raw: '100', lesson_status: 'completed', exit: 'suspend' });
  site.stop();
});

test('a review changes nothing, and a new attempt starts afresh @slow', async ({
  page,
  baseURL,
}) => {
  const site = await courseSite(packageOf(baseURL, table(102)));
  await expect((await site.launch(page)).getByText(HAS_MARKS)).toBeVisible();
  await page.goto('about:blank');
  site.record.lesson_mode = 'review';
  const review = await site.launch(page);
  await doSwap(review);
  await expect(review.getByText('You are reviewing')).toBeVisible();
  site.record.lesson_mode = 'normal';
  const lesson = await site.launch(page);
  await expect(lesson.getByText('0 of 1 done')).toBeVisible();
  expect(site.record.raw).toBe('0');

  await doSwap(lesson);
  await expect.poll(() => site.record.raw).toBe('100');
  await page.goto('about:blank');
  site.newAttempt();
  const second = await site.launch(page);
  await expect(second.getByText(HAS_MARKS)).toBeVisible();
  await expect(second.getByText('0 of 1 done')).toBeVisible();
  expect(site.record).toMatchObject({ raw: '0', lesson_status: 'incomplete' });
  site.stop();
});

test('a lesson that does not load says so, and is not recorded as completed @slow', async ({
  page,
  baseURL,
}) => {
  const site = await courseSite(packageOf(baseURL, table(102)));
  await page.route('**/lessons/', (route) => route.abort());
  await site.launch(page);
  await expect(page.frameLocator('iframe').getByRole('alert')).toContainText('has not loaded', {
    timeout: 40_000,
  });
  await page.goto('about:blank');
  expect(site.record.lesson_status).toBe('incomplete');
  site.stop();
});

test('the first release’s launcher still works, in a browser that blocks storage @slow', async ({
  page,
  baseURL,
}) => {
  const launcher = packagePath('content', 'lessons', 'scorm', 'fixtures', 'launcher-v1.txt');
  const files = { ...packageOf(baseURL, table(102)), 'launcher.js': readFileSync(launcher) };
  const site = await courseSite(files);
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await doSwap(await site.launch(page));
  await expect.poll(() => site.record.raw).toBe('100');
  const lesson = await site.launch(page);
  await expect(lesson.getByText('1 of 1 done')).toBeVisible();
  await expect(lesson.getByText('have been sent to your course site')).toBeVisible();
  await expect(lesson.getByText('cannot save')).toHaveCount(0);
  site.stop();
});

test('a long program that a full computer cannot keep is warned of, and one from an earlier attempt is offered @slow', async ({
  page,
  baseURL,
}) => {
  const site = await courseSite(packageOf(baseURL, stages(1)));
  const begin = async () => {
    const lesson = await site.launch(page);
    await lesson.getByRole('link', { name: 'Begin' }).click();
    await lesson.locator('.monaco-editor .view-lines').click();
    return lesson;
  };
  const first = await begin();
  await page.keyboard.insertText('// First attempt');
  await fillLocalStorage(page.frames().at(-1));
  await page.keyboard.insertText(noise(1));
  await expect(first.getByText('cannot keep it either')).toBeVisible();
  await page
    .frames()
    .at(-1)
    .evaluate(() => localStorage.removeItem('filler'));

  await page.goto('about:blank');
  site.newAttempt();
  const second = await begin();
  await second.getByRole('button', { name: 'Start from it' }).click();
  await expect(second.locator('.monaco-editor .view-lines')).toContainText(/First\sattempt/);
  site.stop();
});

test('an edit just before leaving reaches the course site @slow', async ({
  page,
  anotherComputer,
  baseURL,
}) => {
  const site = await courseSite(packageOf(baseURL, stages(1)));
  const school = await site.launch(page);
  await school.getByRole('link', { name: 'Begin' }).click();
  await school.locator('.monaco-editor .view-lines').click();
  const before = site.record.suspend_data;
  await page.keyboard.insertText('// Last words');
  await page.waitForFunction((text) => API.LMSGetValue('cmi.suspend_data') !== text, before);
  await page.goto('about:blank');
  await expect.poll(() => site.record.suspend_data).not.toBe(before);
  const home = await site.launch(await anotherComputer());
  await home.getByRole('link', { name: 'Carry on' }).click();
  await expect(home.locator('.monaco-editor .view-lines')).toContainText(/Last\swords/);
  site.stop();
});
