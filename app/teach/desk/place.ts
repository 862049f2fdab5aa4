/** Where the teacher is at the desk. It outlasts a reload, and no name goes into an address or the history. */
import { useState } from 'react';
import { AS_TEXT, storedItem } from '@/app/_shared/storage/storedItem';
import { checksum } from '@/machines/trace/checksum';
import type { Column, Student } from '../markbook/book';
import { goTo } from '../places';

const stored = storedItem('marking', AS_TEXT, { area: 'tab' });

/** The page that asks the whole class's questions. */
export const WHOLE_CLASS = 'class';

export const pageOf = ({ key }: Student): string => checksum(key) + checksum(`${key} `);

/** With no student, the desk starts wherever there is most to do. */
export function openDesk({ key }: Column, student?: Student): void {
  stored.write(`${key} ${student ? pageOf(student) : ''}`);
  goTo('#results&desk');
}

export function useDeskPlace() {
  const [place, setPlace] = useState(() => stored.read() ?? '');
  const [key = '', page = ''] = place.split(' ');
  function go(key: string, page: string): void {
    stored.write(`${key} ${page}`);
    setPlace(`${key} ${page}`);
  }
  return { key, page, go };
}
