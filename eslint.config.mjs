import { readdirSync } from 'node:fs';
import next from 'eslint-config-next/core-web-vitals';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

const STORAGE = 'Declare it in app/_shared/storage/catalogue.ts, and use storedItem or Collection.';

const foldersIn = (parent) =>
  readdirSync(new URL(parent, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${parent}/${name}`);

const ROUTES = foldersIn('app').filter((folder) => !folder.startsWith('app/_'));

/** Top to bottom. A folder imports only from itself and from the layers below its own. */
const LAYERS = [
  ['scripts'],
  ROUTES,
  ['app/_workbench'],
  ['app/_shared', 'cli'],
  ['content'],
  ['machines/learning'],
  ['machines/player', 'machines/exercises', 'machines/checks', 'machines/translate'],
  ['machines/run', 'machines/rewrite'],
  ['machines/trace'],
  ['machines/readers'],
  ['machines/compile'],
  ['machines/analysis'],
  ['machines/language'],
];

const unplaced = [...foldersIn('app'), ...foldersIn('machines')].filter(
  (folder) => !LAYERS.flat().includes(folder),
);
if (unplaced.length > 0) throw new Error(`Give ${unplaced.join(', ')} a place in LAYERS.`);

const zones = [
  ...LAYERS.slice(1).flatMap((layer, above) =>
    layer.map((target) => ({
      target,
      from: LAYERS.slice(0, above + 2)
        .flat()
        .filter((folder) => folder !== target),
    })),
  ),
  { target: 'app', from: 'cli' },
].map((zone) => ({ ...zone, message: 'Imports go one way: see docs/architecture.md.' }));

export default defineConfig(
  globalIgnores([
    '.cache',
    '.next',
    'out',
    'dist',
    'next-env.d.ts',
    'test-results',
    'playwright-report',
  ]),
  next,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-new-func': 'error',
      'react/no-danger': 'error',
    },
  },
  { files: TESTS, rules: { 'react-hooks/rules-of-hooks': 'off' } },
  {
    files: ['{app,cli,content,machines}/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { 'import/no-restricted-paths': ['error', { zones, basePath: import.meta.dirname }] },
  },
  {
    files: ['app/**'],
    ignores: [...TESTS, 'app/_shared/storage/**', 'app/backup/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['localStorage', 'sessionStorage', 'indexedDB'].map((name) => ({
          name,
          message: STORAGE,
        })),
      ],
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/localItems$', message: STORAGE }] },
      ],
    },
  },
  {
    files: ['machines/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'process'],
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(node:|react|next($|/)|@xstate/react)',
              message: 'machines/ knows nothing of React, the browser or Node.',
            },
          ],
        },
      ],
    },
  },
);
