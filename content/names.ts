/** Students' names, as they type them. */
import { lowerCase } from '@/machines/language/characters';

export const LONGEST_NAME = 80;

export const tidyName = (name: string): string => name.normalize().trim().replace(/\s+/g, ' ');

/** The same for two typings that differ only in capitals, spaces or the shape of an apostrophe. */
export const nameKey = (name: string): string => lowerCase(tidyName(name)).replace(/[’‘`´]/g, "'");

/** "Lovelace, Ada" is Ada Lovelace. */
export const inSpokenOrder = (name: string): string =>
  tidyName(name.replace(/^([^,]+),([^,]+)$/, '$2 $1'));
