/** Reads an assignment of version 1, whose checks were rules on the pauses of named plays. */
import * as v from 'valibot';
import { identifier, listOf, text } from '../../machines/checks/assignments/fields';
import { integer } from '../../machines/trace/wholeNumbers';
import { scriptFor } from './version1Script';

const value = v.union([text, v.number()]);

const visit = {
  inputs: v.optional(listOf(text, 200)),
  draws: v.optional(listOf(value, 500)),
  seed: v.optional(integer),
  lean: v.optional(v.picklist(['low', 'high', 'ends'])),
  sameDrawsFrom: v.optional(integer),
  choice: v.optional(integer),
  given: v.optional(v.record(v.string(), value)),
  call: v.optional(text),
};

const rule = v.object({
  when: v.optional(text),
  holds: text,
  says: text,
  about: v.optional(text),
  fails: v.optional(v.picklist(['problems', 'todo', 'undecided'])),
  mode: v.optional(v.picklist(['ever', 'ifSeen'])),
});

const check = v.variant('kind', [
  v.object({
    kind: v.literal('rules'),
    play: text,
    begun: v.optional(text),
    mustRun: v.optional(text),
    rules: listOf(rule),
  }),
  v.object({
    kind: v.literal('loop'),
    play: text,
    cases: listOf(v.object({ values: v.record(v.string(), value), goesOn: v.boolean() })),
  }),
  v.object({
    kind: v.literal('agreement'),
    play: text,
    variables: listOf(text),
    output: v.optional(v.picklist(['numbers', 'answers', 'text'])),
  }),
  v.looseObject({ kind: v.picklist(['higher-lower', 'chart']) }),
]);

const schema = v.looseObject({
  helpers: v.optional(text),
  terms: v.optional(v.record(v.string(), text)),
  moveInto: v.optional(text),
  isOver: v.optional(text),
  plays: v.record(
    v.string(),
    v.object({
      cases: listOf(v.object({ ...visit, earlier: v.optional(v.object(visit)) })),
      move: v.optional(text),
    }),
  ),
  stages: listOf(
    v.looseObject({ id: identifier, checks: listOf(check), meanwhile: v.optional(listOf(check)) }),
  ),
});

export type Version1 = v.InferOutput<typeof schema>;
export type PlayedCheck = Extract<v.InferOutput<typeof check>, { kind: 'rules' | 'loop' }>;

const KEPT = ['id', 'title', 'summary', 'board', 'starter', 'model'];

/** Anything without `plays` is the same in both versions, or is left for the schema to refuse. */
export function upgraded(data: unknown): unknown {
  const { success, output: old } = v.safeParse(schema, data);
  if (!success) return data;
  const played: { check: PlayedCheck; meanwhile: PlayedCheck[] }[] = [];
  const isPlayed = (each: { kind: string }): each is PlayedCheck => /rules|loop/.test(each.kind);
  const stages = old.stages.map(({ meanwhile = [], ...stage }) => ({
    ...stage,
    checks: stage.checks.map((each) => {
      if (isPlayed(each)) {
        const count = played.push({ check: each, meanwhile: meanwhile.filter(isPlayed) });
        return { kind: 'script', procedure: `Check${count}` };
      }
      if (each.kind !== 'agreement') return each;
      const { kind, play, variables, output } = each;
      const runs = (old.plays[play]?.cases ?? []).map(({ inputs = [], draws }) => ({
        inputs,
        draws,
      }));
      return { kind, runs, variables, output: output === 'numbers' ? 'answers' : output };
    }),
  }));
  return {
    ...Object.fromEntries(Object.entries(old).filter(([key]) => KEPT.includes(key))),
    ...(played.length > 0 && { script: scriptFor(old, played) }),
    stages,
  };
}
