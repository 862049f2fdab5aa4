import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = join(import.meta.dirname, 'solutions');

const CODES = {
  unset: 'used-before-set',
  early: 'generated-before-validation',
  bounds: 'bad-bounds-accepted',
  stuck: 'loop-without-input',
  range: 'out-of-range-accepted',
  outcome: 'missing-outcome',
  praise: 'wrong-guess-praised',
  ends: 'wrong-guess-ends-game',
  continues: 'correct-guess-continues',
  margin: 'misleading-indentation',
};

function readLine(text, at) {
  const [code, comment] = text.split('  // ');
  const changes = (comment?.split(' | ') ?? []).flatMap((note) => {
    const silence = [`outcome.line${at + 1}`, 'OUTPUT ""'];
    if (note === 'win') return [silence];
    if (note === 'hint') return [silence, [`ends.line${at + 1}`, '$\\nSTOP']];
    return [/^([\w.]+): ?(.*)$/.exec(note).slice(1)];
  });
  return { code, changes: new Map(changes) };
}

function mutate(lines, label) {
  return lines.flatMap(({ code, changes }) => {
    if (!changes.has(label)) return [code];
    const parts = changes.get(label).split('\\n').filter(Boolean);
    return parts.map((part) => (part === '$' ? code : /^ */.exec(code)[0] + part));
  });
}

const marginOf = (line) => line.search(/\S/);

/** Pulls the last of several lines in a block that a keyword closes out to the margin. */
function outdent(lines) {
  const at = lines.findLastIndex(
    (line, index) =>
      /^ /.test(line) &&
      marginOf(lines[index - 1]) >= marginOf(line) &&
      /^ *(END ?(WHILE|IF)|UNTIL)/.test(lines[index + 1]) &&
      !/END/.test(line),
  );
  return at < 0 ? [] : [['margin', lines.with(at, lines[at].trim())]];
}

/**
 * Correct games of Higher/Lower, each with the mistakes that can be made in it. A comment
 * `// stuck: TEXT` says what the line becomes in the mutant called `stuck` (`$` is the line itself,
 * and nothing deletes it). `// hint` and `// win` mark messages, to be silenced or followed by STOP.
 */
export function solutions() {
  return readdirSync(FOLDER).map((file) => {
    const lines = readFileSync(join(FOLDER, file), 'utf8').split(/\r?\n/).map(readLine);
    const labels = [...new Set(lines.flatMap(({ changes }) => [...changes.keys()]))];
    const correct = mutate(lines);
    const mutants = [...labels.map((label) => [label, mutate(lines, label)]), ...outdent(correct)];
    return {
      name: file.replace('.pseudo', ''),
      source: correct.join('\n'),
      mutants: mutants.map(([label, changed]) => ({
        label,
        code: CODES[label.split('.')[0]],
        source: changed.join('\n'),
      })),
    };
  });
}

export const solution = (name) => solutions().find((it) => it.name === name);

export const mutant = (name, label) =>
  solution(name).mutants.find((it) => it.label === label).source;
