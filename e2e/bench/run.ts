// Runs every *.bench.ts here, or those whose names hold one of the arguments, and prints a table.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { format } from 'prettier';
import { CHROMIUM, provide } from '../../scripts/testNeeds';
import { runTool } from '../../scripts/tools';
import type { Figure } from './benchmark';

const HERE = import.meta.dirname;

async function measure(file: string) {
  console.error(`Running ${file}`);
  const child = fork(join(HERE, 'runOne.ts'), [join(HERE, file)], {
    execArgv: ['--import', 'tsx', '--expose-gc'],
  });
  let figures: Figure[] = [];
  child.on('message', (sent: Figure[]) => (figures = sent));
  const [status] = await once(child, 'close');
  if (status === 0) return figures;
  process.exitCode = 1;
  return [{ what: file, figure: 'failed', method: 'Its error is printed above.' }];
}

function row({ what, figure, aim = '', met, method }: Figure) {
  const verdict = met === undefined ? '' : met ? 'yes' : 'NO';
  return `| ${[what, figure, aim, verdict, method].join(' | ')} |`;
}

const wanted = process.argv.slice(2);
const files = readdirSync(HERE)
  .filter((file) => file.endsWith('.bench.ts'))
  .filter((file) => wanted.length === 0 || wanted.some((part) => file.includes(part)));
if (files.length === 0) {
  console.error(`No benchmark has ${wanted.join(' or ')} in its name.`);
  process.exit(2);
}

if (files.some((file) => readFileSync(join(HERE, file), 'utf8').includes('newPage'))) {
  provide(CHROMIUM);
  delete process.env.PLAYTRACE_BASE_PATH;
  if (!runTool('tsx', ['scripts/build.ts', '--if-needed'])) process.exit(1);
}

const lines = ['| What | Figure | Aim | Met | Method |', '|-|-|-|-|-|'];
for (const file of files) lines.push(...(await measure(file)).map(row));
console.log(`\n${await format(lines.join('\n'), { parser: 'markdown' })}`);
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node.js ${process.version}`);
