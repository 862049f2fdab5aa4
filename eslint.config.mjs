import next from 'eslint-config-next/core-web-vitals';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];
const ABOVE_TRACE = ['player', 'exercises', 'checks', 'translate'];

const folders = (...names) => ({
  regex: `^(@/(machines/)?|(\\.\\./)+)(${names.join('|')})(/|$)`,
  message: 'Imports go one way: see docs/architecture.md.',
});
const platform = {
  regex: '^(node:|react|next($|/)|@xstate/react)',
  message: 'machines/ knows nothing of React, the browser or Node.',
};
const forbid = (files, ...patterns) => ({
  files: [files],
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores(['.next', 'out', 'dist', 'next-env.d.ts', 'test-results', 'playwright-report']),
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
  forbid('app/**', folders('cli')),
  forbid('cli/**', folders('app')),
  forbid('content/**', folders('app', 'cli')),
  forbid('machines/**', platform, folders('app', 'cli', 'content')),
  forbid('machines/trace/**', platform, folders('app', 'cli', 'content', ...ABOVE_TRACE)),
  forbid(
    'machines/compile/**',
    platform,
    folders('app', 'cli', 'content', 'trace', ...ABOVE_TRACE),
  ),
  forbid(
    'machines/language/**',
    platform,
    folders('app', 'cli', 'content', 'compile', 'trace', ...ABOVE_TRACE),
  ),
  {
    files: ['machines/**'],
    ignores: TESTS,
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'process'] },
  },
);
