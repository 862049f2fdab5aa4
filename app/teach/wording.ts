import type { Exercise } from '@/machines/exercises/exercise';
import { KINDS } from '@/machines/exercises/kinds';

export const exerciseName = ({ scenario, kind }: Exercise): string =>
  `${scenario.title} (${KINDS[kind].name})`;

export const sheetName = ({ scenario, variant }: Exercise): string =>
  scenario.title + (variant ? `, variant ${variant}` : '');

const day = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', year: 'numeric' });

export const dateOf = (time: number): string => day.format(time);
