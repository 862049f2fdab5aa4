import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAssignment } from '../builtIn';

const read = (...path) => readFileSync(join(import.meta.dirname, ...path), 'utf8');

export const sample = (name) => read('samples', `${name}.pseudo`);

/** Battle Boats has each task written in two styles. A solution takes one or the other, from task 6 on. */
export function boatsFrom(styles) {
  const { starter } = readAssignment('battle-boats');
  const tasks = ['first', 'second'].map((name) =>
    read('battle-boats', `${name}.pseudo`).split(/(?=\/\/ Task)/),
  );
  const routinesIn = (text) => [
    ...text.matchAll(/^(?:PROCEDURE|FUNCTION) (\w+)[^]*?^END(?:PROCEDURE|FUNCTION)\n/gm),
  ];
  const written = [...styles].map((style, at) => tasks[style - 1][at]).join('');
  const names = routinesIn(written).map(([, name]) => name);
  const stubs = routinesIn(starter).filter(([, name]) => !names.includes(name));
  return [
    starter.slice(0, starter.indexOf('// Task 6')),
    written,
    ...stubs.map(([text]) => text),
  ].join('\n');
}

/** Sound solutions in different styles, as `{ name, source }`. */
export function solutionsOf(id) {
  const model = { name: 'model', source: readAssignment(id).model };
  if (id === 'battle-boats') {
    const mixtures = ['1111111', '2222222', '1212121', '2121212', '1122112'];
    return [model, ...mixtures.map((name) => ({ name, source: boatsFrom(name) }))];
  }
  const own = readdirSync(join(import.meta.dirname, id)).map((name) => ({
    name,
    source: read(id, name),
  }));
  return id === 'hangman' ? [model, ...own] : own;
}
