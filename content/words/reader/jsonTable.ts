import { countMatches, RowCollector } from '../../formats/tables/table';
import { UnreadableError } from '../../formats/UnreadableError';
import { quoted, tidy } from '../entries';
import { MAX_ENTRIES, TOO_MANY_ENTRIES } from '../limits';
import { roleOf } from './labels';
import type { WordTable } from './layout';

interface Text {
  text: string;
  line: number;
}
interface Field extends Text {
  value: Value;
}
type Value = Text | Value[] | { fields: Field[] };

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"|\n/g;
const WRAPPER = /^(data|items|list|lists|values|results|records|rows)$/i;
const NAME = /^(name|title|label)$/i;
const ABOUT = /^([_$].*|meta|metadata|info|settings|tags|authors?)$/i;
const DEEPEST = 20;
const MOST_QUOTES = 20 * MAX_ENTRIES;

const isText = (value: Value): value is Text => 'text' in value;
const fieldsOf = (value: Value): Field[] => ('fields' in value ? value.fields : []);
const isFlat = (value: Value) => 'fields' in value && value.fields.every((f) => isText(f.value));
const isWrapper = ({ text, value }: Field) =>
  !isText(value) && (WRAPPER.test(text) || ['words', 'subjects'].includes(roleOf(text) ?? ''));

export const looksLikeJson = (text: string): boolean =>
  /^\s*(\{\s*(["'}]|\w+\s*:)|\[\s*(["'{[\]]|[\d.]+\s*,))/.test(text);

export function jsonTable(json: string): WordTable {
  const root = parse(json);
  return flatTable(root) ?? nestedTable(root);
}

function parse(source: string): Value {
  if (countMatches(source, /"/g, MOST_QUOTES) > MOST_QUOTES)
    throw new UnreadableError(TOO_MANY_ENTRIES);
  // One object on each line is read as a list of them.
  const isLines = /^\s*\{.*\}\s*\n\s*\{/.test(source);
  const json = isLines ? `[${source.replace(/\}(?=[ \t]*\n\s*\{)/g, '},')}]` : source;
  try {
    JSON.parse(json);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    throw new UnreadableError(
      'This looks like JSON, but it is not valid. Look for a missing or extra comma, quotation mark or bracket.',
      position ? json.slice(0, Number(position)).split('\n').length : undefined,
    );
  }
  // Tagging each string gives it a line, and keeps repeated keys apart and all keys in order.
  let line = 1;
  let count = 0;
  const tagged = json.replace(STRING, (token) => {
    if (token !== '\n') return `"${line}.${++count}|${token.slice(1)}`;
    line += 1;
    return token;
  });
  return toValue(JSON.parse(tagged), 1, 0);
}

const untag = (tagged: string): Text => ({
  line: parseInt(tagged),
  text: tidy(tagged.slice(tagged.indexOf('|') + 1)),
});

function toValue(json: unknown, line: number, depth: number): Value {
  if (depth > DEEPEST) throw new UnreadableError('This JSON is nested too deeply for a word list.');
  if (typeof json === 'string') return untag(json);
  if (Array.isArray(json)) {
    if (json.length > 2 * MAX_ENTRIES) throw new UnreadableError(TOO_MANY_ENTRIES);
    return json.map((item) => toValue(item, line, depth + 1));
  }
  if (typeof json !== 'object' || json === null) return { line, text: String(json ?? '') };
  const fields = Object.entries(json).map(([tagged, value]) => {
    const key = untag(tagged);
    return { ...key, value: toValue(value, key.line, depth + 1) };
  });
  return { fields };
}

/** Rows written as JSON are a table like any other, whose columns can be chosen. */
function flatTable(root: Value): WordTable | undefined {
  const collector = new RowCollector();
  const textOf = (value?: Value) => (value && isText(value) ? value.text : '');
  const items = Array.isArray(root) ? root : [];
  if (isFlat(root) && !fieldsOf(root).some(({ text }) => roleOf(text) === 'words')) {
    for (const { line, text, value } of fieldsOf(root)) collector.add(line, [text, textOf(value)]);
    return { rows: collector.rows, assumptions: [] };
  }
  if (items.length === 0) return undefined;
  if (items.every((item): item is Text[] => Array.isArray(item) && item.every(isText))) {
    for (const row of items) collector.add(row[0]?.line ?? 1, row.map(textOf));
    return { rows: collector.rows, assumptions: [] };
  }
  const keys = [...new Set(items.flatMap((item) => fieldsOf(item).map(({ text }) => text)))];
  if (!items.every(isFlat) || keys.length > 50) return undefined;
  collector.add(1, keys);
  for (const fields of items.map(fieldsOf)) {
    const cells = keys.map((key) => textOf(fields.find(({ text }) => text === key)?.value));
    collector.add(fields[0]?.line ?? 1, cells);
  }
  const subjects = keys.findIndex((key) => roleOf(key) === 'subjects');
  const words = [
    keys.findIndex((key) => roleOf(key) === 'words'),
    keys.findIndex((key, index) => index !== subjects && roleOf(key) !== 'extra'),
  ].find((index) => index >= 0);
  return {
    rows: collector.rows,
    assumptions: [],
    layout: {
      skip: 0,
      header: true,
      words: words ?? 0,
      subjects: subjects < 0 ? 'none' : subjects,
    },
  };
}

function nestedTable(root: Value): WordTable {
  const collector = new RowCollector();
  const ignored = new Set<string>();
  const ignore = (fields: Field[]) => fields.forEach(({ text }) => ignored.add(text));

  function walk(value: Value, subject: string): void {
    if (Array.isArray(value)) return value.forEach((item) => walk(item, subject));
    if (isText(value))
      return value.text ? collector.add(value.line, [subject, value.text]) : undefined;
    const { fields } = value;
    const texts = fields.filter((field) => isText(field.value));
    const word = texts.find(({ text }) => roleOf(text) === 'words');
    const lists = fields.filter((field) => !isText(field.value) && !ABOUT.test(field.text));
    const label =
      texts.find(({ text }) => roleOf(text) === 'subjects') ??
      (word ? undefined : texts.find(({ text }) => NAME.test(text)));
    const named = label && isText(label.value) ? label.value.text : subject;
    if (!word && lists.length === 0) {
      // Either one entry with a name, or words that each map to a meaning.
      if (label) ignore(fields.filter((field) => field !== label));
      for (const entry of label ? [label.value] : fields) walk(entry, subject);
      return;
    }
    const used = new Set(
      word ? [word] : label && lists.some(isWrapper) ? lists.filter(isWrapper) : lists,
    );
    ignore(fields.filter((field) => field !== label && !used.has(field)));
    for (const field of used) walk(field.value, word || isWrapper(field) ? named : field.text);
  }

  walk(root, '');
  const names = [...ignored].slice(0, 6).map(quoted).join(', ');
  return {
    rows: collector.rows,
    assumptions: names ? [{ message: `Left out these parts of the JSON: ${names}.` }] : [],
    layout: { skip: 0, header: false, words: 1, subjects: 0 },
    isExact: true,
  };
}
