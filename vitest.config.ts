import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: { include: ['{app,cli,content,docs,machines,scripts}/**/*.test.ts'], testTimeout: 60_000 },
});
