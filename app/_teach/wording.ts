import { KIND_NAMES, type Exercise } from '@/machines/exercises/exercise';

const ENDINGS: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

export const ordinal = (number: number): string =>
  `${number}${ENDINGS[ordinals.select(number)] ?? 'th'}`;

export const exerciseName = ({ scenario, kind }: Exercise): string =>
  `${scenario.title} (${KIND_NAMES[kind]})`;

export const sheetName = ({ scenario, variant }: Exercise): string =>
  scenario.title + (variant ? `, variant ${variant}` : '');
