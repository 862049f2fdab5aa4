/** A student's own program, as it is kept in the browser and as it travels in a link. */
import * as v from 'valibot';
import { fromZero, integer } from '@/machines/trace/wholeNumbers';
import { CHECKED_GAMES } from '../machines/checks/report';
import { LIMITS } from '../machines/language/limits';
import { packLink } from './formats/link';
import type { VersionedFormat } from './formats/versioned';

const draftSchema = v.object({
  text: v.string(),
  /** The game that it is a copy of, whose board it uses. */
  board: v.optional(v.string()),
  /** The game whose rules it is checked against. */
  checkAs: v.optional(v.picklist(CHECKED_GAMES)),
  isAssignment: v.optional(v.boolean()),
  hidesPython: v.optional(v.boolean()),
});

const replaySchema = v.object({
  message: v.string(),
  example: v.object({
    inputs: v.array(v.string()),
    draws: v.array(v.union([v.number(), v.string()])),
    step: v.pipe(fromZero, v.maxValue(LIMITS.steps)),
    primers: v.pipe(v.array(v.object({ name: v.string(), line: integer })), v.maxLength(20)),
  }),
});

const sharedSchema = v.object({
  name: v.string(),
  draft: draftSchema,
  /** Opens it running, at the step that a finding is about. */
  replay: v.optional(replaySchema),
});

export type Draft = v.InferOutput<typeof draftSchema>;
export type Replay = v.InferOutput<typeof replaySchema>;
export type SharedDraft = v.InferOutput<typeof sharedSchema>;

export const storedDraft: VersionedFormat<Draft> = {
  noun: 'draft',
  version: 1,
  read: (data) => v.parse(draftSchema, data),
};

export const sharedDraft: VersionedFormat<SharedDraft> = {
  noun: 'draft',
  version: 1,
  read: (data) => v.parse(sharedSchema, data),
};

export const draftAddress = (shared: SharedDraft): string =>
  `/write/#draft=${packLink(sharedDraft, shared)}`;

export const assignmentAddress = (allowsPython: boolean): string =>
  `/write/#assignment=higher-lower${allowsPython ? '' : '&python=off'}`;
