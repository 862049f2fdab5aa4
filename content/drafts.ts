/** A student's own program, as it is kept in the browser and as it travels in a link. */
import * as z from 'zod/mini';
import { CHECKED_GAMES } from '../machines/checks/report';
import { LIMITS } from '../machines/language/limits';
import { packLink } from './formats/link';
import type { VersionedFormat } from './formats/versioned';

const draftSchema = z.object({
  text: z.string(),
  /** The game that it is a copy of, whose board it uses. */
  board: z.optional(z.string()),
  /** The game whose rules it is checked against. */
  checkAs: z.optional(z.enum(CHECKED_GAMES)),
  isAssignment: z.optional(z.boolean()),
  hidesPython: z.optional(z.boolean()),
});

const replaySchema = z.object({
  message: z.string(),
  example: z.object({
    inputs: z.array(z.string()),
    draws: z.array(z.union([z.number(), z.string()])),
    step: z.int().check(z.minimum(0), z.maximum(LIMITS.steps)),
    primers: z.array(z.object({ name: z.string(), line: z.int() })).check(z.maxLength(20)),
  }),
});

const sharedSchema = z.object({
  name: z.string(),
  draft: draftSchema,
  /** Opens it running, at the step that a finding is about. */
  replay: z.optional(replaySchema),
});

export type Draft = z.infer<typeof draftSchema>;
export type Replay = z.infer<typeof replaySchema>;
export type SharedDraft = z.infer<typeof sharedSchema>;

export const storedDraft: VersionedFormat<Draft> = {
  noun: 'draft',
  version: 1,
  read: (data) => draftSchema.parse(data),
};

export const sharedDraft: VersionedFormat<SharedDraft> = {
  noun: 'draft',
  version: 1,
  read: (data) => sharedSchema.parse(data),
};

export const draftAddress = (shared: SharedDraft): string =>
  `/write/#draft=${packLink(sharedDraft, shared)}`;

export const assignmentAddress = (allowsPython: boolean): string =>
  `/write/#assignment=higher-lower${allowsPython ? '' : '&python=off'}`;
