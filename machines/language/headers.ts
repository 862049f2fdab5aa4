import type { Family, Meaning, Opened } from './clause';
import type { Cursor } from './cursor';
import { readExpression, readValue } from './expressions';
import { readName, readWord } from './names';
import type { Parameter, Routine } from './syntax';
import { ASSIGN } from './statements';
import { readType } from './typeNames';

/** The lines that open, divide and close blocks. */

const open = (block: Opened): Meaning => ({ role: 'open', block });

const CLOSERS: [Family | 'loop', string][] = [
  ['if', 'if'],
  ['while', 'while'],
  ['for', 'for|foreach'],
  ['case', 'case|switch|select'],
  ['repeat', 'repeat|do'],
  ['loop', 'loop'],
  ['routine', 'procedure|function|subroutine|sub|def|module|method'],
  ['record', 'type|record'],
];

function restOfLine(cursor: Cursor): string {
  const words = [];
  while (!cursor.done) words.push(cursor.next().text);
  return words.join(' ');
}

function readCloser(cursor: Cursor): Meaning | undefined {
  if (cursor.take('next')) {
    return { role: 'close', family: 'for', ...(!cursor.done && { counter: readWord(cursor) }) };
  }
  for (const [family, words] of CLOSERS) {
    if (cursor.take(`end -? ${words}`, words.replace(/\w+/g, 'end$&|end_$&'))) {
      if (!cursor.at(';')) restOfLine(cursor);
      return { role: 'close', family };
    }
  }
  return cursor.take('end') ? { role: 'end', title: restOfLine(cursor) } : undefined;
}

function readFor(cursor: Cursor, start: number): Meaning {
  cursor.take('each');
  const counter = readName(cursor);
  if (cursor.take('in')) {
    const collection = readExpression(cursor);
    return open({
      kind: 'forEach',
      item: counter,
      collection,
      body: [],
      span: cursor.spanFrom(start),
    });
  }
  cursor.need(...ASSIGN, 'from');
  const from = readValue(cursor);
  cursor.need('to');
  const to = readValue(cursor);
  const by = cursor.take('step|by') && readValue(cursor);
  const span = cursor.spanFrom(start);
  return open({ kind: 'for', counter, from, to, ...(by && { by }), body: [], span });
}

function readParameter(cursor: Cursor): Parameter {
  const byReference = cursor.take('byref');
  cursor.take('byval');
  const name = readWord(cursor);
  return { name, byReference, ...(cursor.take(':|as') && { type: readType(cursor) }) };
}

function readRoutine(cursor: Cursor, start: number, kind: Routine['kind']): Meaning {
  const name = readWord(cursor);
  let parameters: Parameter[] = [];
  if (!cursor.take('( )') && cursor.take('(')) {
    parameters = cursor.list(() => readParameter(cursor));
    cursor.need(')');
  }
  let returns: Routine['returns'] = [];
  if (cursor.take('returns')) {
    const bracketed = cursor.take('(');
    returns = cursor.list(() => readType(cursor));
    if (bracketed) cursor.need(')');
  }
  return open({ kind, name, parameters, returns, body: [], span: cursor.spanFrom(start) });
}

function readTypeDefinition(cursor: Cursor, start: number): Meaning {
  const name = readWord(cursor);
  if (!cursor.take('= (')) {
    return open({ kind: 'record', name, fields: [], span: cursor.spanFrom(start) });
  }
  const members = cursor.list(() => readWord(cursor));
  cursor.need(')');
  const span = cursor.spanFrom(start);
  return { role: 'enumeration', type: { kind: 'enumeration', name, members, span } };
}

export function readLabel(cursor: Cursor): Meaning {
  const matches = cursor.list(() => ({
    value: readValue(cursor),
    ...(cursor.take('to|..') && { upTo: readValue(cursor) }),
  }));
  cursor.need(':');
  return { role: 'label', matches };
}

export function readHeader(cursor: Cursor): Meaning | undefined {
  const start = cursor.position;
  const span = () => cursor.spanFrom(start);
  const condition = (ending: string) => {
    const expression = readExpression(cursor);
    cursor.take(`${ending}? :?`);
    return expression;
  };
  if (cursor.take('if')) {
    const branch = { condition: condition('then'), body: [], span: span() };
    return open({ kind: 'if', branches: [branch], span: span() });
  }
  if (cursor.take('else if', 'elseif|elif'))
    return { role: 'elseIf', condition: condition('then') };
  if (cursor.take('else|otherwise :?')) return { role: 'else' };
  if (cursor.take('then')) return { role: 'filler' };
  if (cursor.take('while')) {
    return open({ kind: 'while', condition: condition('do'), body: [], span: span() });
  }
  if (cursor.take('repeat|do :?')) return open({ kind: 'repeat', span: span() });
  if (cursor.take('until'))
    return { role: 'until', test: 'until', condition: readExpression(cursor) };
  if (cursor.take('for')) return readFor(cursor, start);
  if (cursor.take('case of?')) {
    const subject = condition('of');
    return open({ kind: 'case', subject, branches: [], span: span() });
  }
  if (cursor.take('procedure')) return readRoutine(cursor, start, 'procedure');
  if (cursor.take('function')) return readRoutine(cursor, start, 'function');
  if (cursor.take('type|record')) return readTypeDefinition(cursor, start);
  if (cursor.take('start|begin')) return { role: 'start', title: restOfLine(cursor) };
  return readCloser(cursor);
}
