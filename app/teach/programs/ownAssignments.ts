import { Collection } from '@/app/_shared/storage/Collection';
import { assignmentFormat } from '@/content/assignments/format';
import { freshSeed } from '@/machines/trace/draws';

export const ownAssignments = new Collection('assignments', assignmentFormat);

export const freshId = (): string => `own-${freshSeed().toString(16)}`;
