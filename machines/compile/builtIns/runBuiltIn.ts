import { STANDARD_NOTATION } from '../../language/notations';
import { numberFor, wholeNumberFor } from '../values/operators';
import { conceal, isSecret, type Plain, type Value } from '../values/values';
import { bulkOf, textWork } from '../work';
import { Workspace } from '../workspace';
import { textFor, type BuiltIn } from './builtIn';

export function runBuiltIn(
  builtIn: BuiltIn,
  name: string,
  given: Value[],
  workspace: Workspace,
  notation = STANDARD_NOTATION,
) {
  const args = given.map((value) => workspace.open(value));
  if (!builtIn.readsPart)
    for (const value of args) workspace.spend(textWork(value) + bulkOf(value) / 2);
  // The number of arguments was checked before the run began.
  const any = (at: number) => args[at] as Plain;
  const result = builtIn.run({
    name,
    args,
    workspace,
    notation,
    any,
    text: (at) => textFor(name, any(at)),
    number: (at) => numberFor(name, any(at)),
    whole: (at, otherwise) =>
      at >= args.length && otherwise !== undefined ? otherwise : wholeNumberFor(name, any(at)),
  });
  if (typeof result === 'string') workspace.spend(textWork(result));
  // A draw on a line marked `// secret` is hidden from the start, or the working would show it.
  const drawsSecret = builtIn.isImpure === true && workspace.secrecy === 'secret';
  return !builtIn.isPublic && (drawsSecret || given.some(isSecret)) ? conceal(result) : result;
}
