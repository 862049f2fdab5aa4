import type { Moment } from '@/machines/trace/moment';
import { isBulky } from '@/machines/trace/view';
import { gamePosition, momentOf, usePlayhead } from '../bench';

const marksOn = ({ status, scopes, ran, path, console }: Moment, names: string[]) =>
  JSON.stringify([
    status,
    scopes.length,
    console.at(-1)?.step,
    path.values().next().value?.id,
    ran?.touched.flatMap(({ variable, path, use }) =>
      names.includes(variable.name.toLowerCase()) ? [path, use] : [],
    ),
  ]);

function looksSame(a: Moment, b: Moment, names: string[]): boolean {
  if (a === b) return true;
  if (a.status !== 'running' || marksOn(a, names) !== marksOn(b, names)) return false;
  return names.every((name) => {
    const [was, now] = [a.variable(name), b.variable(name)];
    return was === now || (!isBulky(was) && JSON.stringify(was) === JSON.stringify(now));
  });
}

/** What a board is given. A step that touches none of the names that it reads leaves it alone. */
export function useBoardMoments(names: string[]) {
  const { trace, moment, asking } = usePlayhead(
    (playhead) => {
      const { trace, answeredAt } = playhead;
      const askedAt = trace.nextInput(gamePosition(playhead)) ?? answeredAt;
      const asking = askedAt === undefined ? undefined : momentOf(playhead, askedAt);
      return { trace, moment: momentOf(playhead), asking };
    },
    (a, b) => a.trace === b.trace && a.asking === b.asking && looksSame(a.moment, b.moment, names),
  );
  return { program: trace.program, moment, asking };
}
