/** What the lesson page and a SCORM package's launcher say to each other. */
import * as v from 'valibot';

/** The most that SCORM 1.2 keeps in `cmi.suspend_data`. */
export const LONGEST_SUSPEND_DATA = 4096;

/** The launcher's answer to `hello`. The first launchers send none of the optional parts. */
export const studentMessage = v.object({
  playtrace: v.literal('student'),
  id: v.string(),
  name: v.string(),
  suspendData: v.string(),
  /** The course site has a score or a visit for this attempt. */
  isResumed: v.optional(v.boolean(), false),
  isReview: v.optional(v.boolean(), false),
  /** After a save that failed, it sends everything again. */
  resends: v.optional(v.boolean(), false),
});

/** The launcher's answer to `progress`. */
export const savedMessage = v.object({
  playtrace: v.literal('saved'),
  isSaved: v.boolean(),
  /** False once the course site may be answering yes to everything. */
  isSure: v.optional(v.boolean(), false),
});

export type StudentMessage = v.InferOutput<typeof studentMessage>;
export type SavedMessage = v.InferOutput<typeof savedMessage>;

export interface ProgressMessage {
  playtrace: 'progress';
  percent: number;
  isComplete: boolean;
  suspendData: string;
  /** It takes in all the marks that the course site had, so it stands even if it is lower. */
  isWhole: boolean;
}

export type ToLauncher =
  | { playtrace: 'hello' }
  | ProgressMessage
  /** Held with no request to the course site, to be saved if the student leaves. The first launchers ignore it. */
  | { playtrace: 'typing'; suspendData: string };
