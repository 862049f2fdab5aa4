import type { Analysis } from '@/app/_shared/checks/analyse';
import { statementsIn } from '@/machines/checks/runnable';
import { parse } from '@/machines/language/parse';

/** No statement in it could run. Only a person can tell a design in English from an excuse. */
export function hasNoCode({ source, report: { errors, isEmpty } }: Analysis): boolean {
  if (source === undefined || (errors.length === 0 && !isEmpty)) return false;
  if (errors.some(({ code }) => code === 'real-code')) return false;
  const { tree, diagnostics } = parse(source);
  const faulty = new Set(
    diagnostics.flatMap(({ severity, span }) => (severity === 'error' ? span.line : [])),
  );
  return statementsIn(tree).every(
    ({ kind, span }) => kind === 'unreadable' || faulty.has(span.line),
  );
}
