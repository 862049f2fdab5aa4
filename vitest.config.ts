import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: { include: ['{app,cli,content,machines}/**/*.test.ts'], testTimeout: 60_000 },
});
