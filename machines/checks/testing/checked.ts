import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../../content/formats/decodeText';
import { compile } from '../../compile/compile';
import { check } from '../check';

export const checkAny = (source) => check(compile(source));
export const checkGame = (source) => check(compile(source), 'higher-lower');
export const codesIn = ({ problems }) => problems.map(({ code }) => code);

export const sampleProgram = (name) =>
  readFileSync(join(import.meta.dirname, 'samples', `${name}.pseudo`), 'utf8');

export const sample = (name) =>
  decodeText(readFileSync(join(import.meta.dirname, '../../language/fixtures', name))).text;
