import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../cli/testing/playtrace';
import { filesIn } from '../files';
import { noticesFor } from './notices';
import { takeSourceMaps } from './sourceMaps';

const installed = (folder, files, manifest = { version: '1.0.0' }) =>
  Object.entries({ 'package.json': JSON.stringify(manifest), 'index.js': '', ...files }).map(
    ([name, text]) => [`node_modules/${folder}/${name}`, text],
  );

const checkout = () =>
  folderWith({
    LICENSE: 'Our terms',
    'scripts/notices/added/@s+mended.txt': 'Added terms',
    ...Object.fromEntries([
      ...installed('a', {
        'LICENSE.md': 'Terms of a',
        'ThirdPartyNotices.txt': 'Notices of a',
        'index.js': '/*! Copied in */ /* A remark */ /*! Copied in */',
      }),
      ...installed('a/node_modules/inner', { licence: 'Terms of inner' }),
      ...installed('next/dist/compiled/react', { LICENSE: 'Terms of react' }, {}),
      ...installed('@s/mended', {}),
      ...installed('unused', { LICENSE: 'Terms of unused' }),
      ...installed('bare', { LICENSE: '\n', NOTICE: 'No terms' }),
    ]),
  });
const entryOf = (folder) => `node_modules/${folder}/index.js`;

test('each bundled package is shown once, with all its notices', () => {
  const folders = ['a', 'next/dist/compiled/react', 'a/node_modules/inner', '@s/mended', 'a'];
  const notices = noticesFor(checkout(), ['app/page.tsx', ...folders.map(entryOf)]);
  expect(notices.match(/^[^=\n].*/gm).slice(1)).toEqual([
    'Our terms',
    ...['@s/mended 1.0.0', 'Added terms'],
    ...['a 1.0.0', 'Terms of a', 'Notices of a', '/*! Copied in */'],
    ...['inner 1.0.0', 'Terms of inner'],
    ...['react (inside Next.js)', 'Terms of react'],
  ]);
});

test('a package with no licence is named', () => {
  expect(() => noticesFor(checkout(), [entryOf('bare')])).toThrow(/^bare is bundled, but/);
});

test('source maps give up their files and leave no trace', () => {
  const map = (...paths) => ({ sources: paths.map((path) => `turbopack:///${path}`) });
  const site = folderWith({
    'a.js': 'go();\n\n//# sourceMappingURL=x.js.map',
    'a.css': 'p{}\n/*# sourceMappingURL=y.css.map*/',
    'x.js.map': JSON.stringify({
      sections: [{ map: map('[turbopack]/run.ts', '[project]/a.json.[json].cjs/b') }],
    }),
    'y.css.map': JSON.stringify(map('[project]/font.css')),
  });
  expect(takeSourceMaps(site)).toEqual(['a.json', 'font.css']);
  const left = filesIn(site).map((file) => readFileSync(join(site, file), 'utf8'));
  expect(left).toEqual(['p{}', 'go();']);
  expect(() => takeSourceMaps(site)).toThrow('no source maps');
});
