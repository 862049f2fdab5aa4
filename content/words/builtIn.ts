import { readFileSync } from 'node:fs';
import type { Subject } from '@/machines/trace/words';
import { contentPath } from '../contentPath';
import { parseList, withoutLines } from './listText';

export const readBuiltInText = (): string =>
  readFileSync(contentPath('words', 'built-in.txt'), 'utf8');

export const readBuiltInWords = (): Subject[] =>
  withoutLines(parseList(readBuiltInText()).subjects);
