// Installs the dependencies unless they are there already. It runs before anything is installed,
// so it is plain JavaScript and uses only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function checkNode() {
  const least = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(least, 'en', { numeric: true }) >= 0) return;
  console.error(`Playtrace needs Node.js ${least} or later. This is ${process.versions.node}.`);
  process.exit(1);
}

function isInstalled([folder, { version, optional }]) {
  if (folder === '' || optional) return true;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
}

checkNode();
if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.error('Installing what Playtrace needs...');
  // The last four undo settings inherited from an outer npm, such as that of a global install.
  const command =
    'npm ci --ignore-scripts --include=dev --no-global --no-dry-run --prefix . --loglevel error';
  // Standard output is kept for results.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) {
    console.error('The install failed. Check that this computer can reach the npm registry.');
    process.exit(1);
  }
}
