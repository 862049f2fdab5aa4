import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { contentPath, packagePath } from '../../content/contentPath';
import { expect, test, visit } from '../support';
import {
  expectEveryPageWorks,
  expectLessonWorksAt,
  expectLinksWork,
  readyOffline,
} from '../support/hosted';
import { plainHost } from '../support/plainHost';
import { emptyProject, repositoryOfCheckout, serveInstalled, shell } from './install';

test.use({ serviceWorkers: 'allow' });
test.setTimeout(20 * 60_000);

let scratch;
test.beforeEach(() => void (scratch = mkdtempSync(join(tmpdir(), 'playtrace package '))));
test.afterEach(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

/** Each command that the help lists must print what it prints in the checkout. */
function expectEveryCommandWorks(project) {
  const words = join(project, 'words.csv');
  writeFileSync(words, 'subject,word\nfruit,banana\n');
  const examples = {
    list: 'list',
    run: 'run hangman --draw ab --input a --input b --json',
    words: `words "${words}"`,
    check: `check "${contentPath('games', 'higher-lower', 'program.pseudo')}" --json`,
    export: 'export higher-lower --to python',
    serve: 'serve --help',
    help: 'help run',
  };
  const help = shell('npx --no -- playtrace --help', project);
  expect(readFileSync(/^Licences: (.+)/m.exec(help)[1], 'utf8')).toContain('\ncommander ');
  const commands = help.split('Commands:')[1].match(/(?<=^ {2})\w+/gm);
  expect(Object.keys(examples)).toEqual(expect.arrayContaining(commands));
  for (const example of [
    '--version',
    'run a-miss --json',
    ...commands.map((name) => examples[name]),
  ]) {
    const inCheckout = shell(`npm run -s playtrace -- ${example}`, packagePath());
    expect(inCheckout).not.toBe('');
    expect(shell(`npx --no -- playtrace ${example}`, project), example).toBe(inCheckout);
  }
}

test('a packed copy runs every command and serves the site', async ({ page }) => {
  const builtAt = () => statSync(packagePath('out', 'build.json')).mtimeMs;
  const before = builtAt();
  shell(`npm pack --pack-destination "${scratch}"`, packagePath());
  expect(builtAt(), 'packing reuses the build').toBe(before);

  const [tarball] = readdirSync(scratch);
  const project = emptyProject(join(scratch, 'project'));
  shell(`npm install --offline --no-audit ../${tarball}`, project);
  expectEveryCommandWorks(project);
  const server = await serveInstalled(project);
  await expectEveryPageWorks(page, server.url).finally(server.stop);
});

// One build serves both purposes, because it is the slowest thing in the tests.
test('a git install runs every command, and its site works under a sub-path', async ({ page }) => {
  const basePath = '/computing/play-trace';
  const repository = pathToFileURL(repositoryOfCheckout(join(scratch, 'repository')));
  const project = emptyProject(join(scratch, 'project'));
  shell(`npm install --prefer-offline --no-audit "git+${repository}"`, project, {
    PLAYTRACE_BASE_PATH: basePath,
  });
  expectEveryCommandWorks(project);
  const server = await serveInstalled(project);
  await visit(page, `${server.url}/`).finally(server.stop);
  expect(server.url).toContain(basePath);

  const host = await plainHost(join(project, 'node_modules', 'playtrace', 'out'), basePath);
  await expectLinksWork(page, host.url);
  await readyOffline(page);
  host.stop();
  expect(host.missed).toEqual([]);
  await expectEveryPageWorks(page, host.url);
  await expectLessonWorksAt(page, host.url);
  await expectLinksWork(page, host.url);
});
