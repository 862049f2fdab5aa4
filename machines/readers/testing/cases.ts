import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const HEADERS = ['iostream', 'iomanip', 'string', 'cstring', 'cstdlib', 'ctime', 'limits'];

export const inMain = (lines) =>
  `${HEADERS.map((name) => `#include <${name}>\n`).join('')}using namespace std;\nint main() {\n${lines}\n}\n`;

/** Inputs have a / between them, and ~ stands for a space. */
export function casesOf(language) {
  const file = join(import.meta.dirname, language === 'C++' ? 'cpp.txt' : 'python.txt');
  return readFileSync(file, 'utf8')
    .split(/^=== /m)
    .slice(1)
    .map((text) => {
      const [head, ...lines] = text.split('\n');
      const [name, ending, typed] = head.split(' | ');
      const [kind, words] = ending.split(': ');
      const code = lines.join('\n');
      const source = language === 'C++' && !code.includes('main(') ? inMain(code) : code;
      const inputs = typed?.split(/ ?\/ ?/).map((it) => it.replaceAll('~', ' ')) ?? [];
      return { name, kind, words, source, inputs };
    });
}
