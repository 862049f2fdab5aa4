import { distance } from 'fastest-levenshtein';

/** The name that `typed` is most likely a slip for, if any is close enough. */
export function closestName(typed: string, names: Iterable<string>): string | undefined {
  const squeeze = (name: string) => name.toLowerCase().replace(/[ _]/g, '');
  let best: string | undefined;
  let fewestEdits = Math.min(3, Math.ceil(typed.length / 3));
  for (const name of names) {
    if (name.toLowerCase() === typed.toLowerCase()) continue;
    const edits = distance(squeeze(typed), squeeze(name));
    if (edits >= typed.length || edits > fewestEdits || (best && edits === fewestEdits)) continue;
    [best, fewestEdits] = [name, edits];
  }
  return best;
}

export function didYouMean(typed: string, names: Iterable<string>): string {
  const name = closestName(typed, names);
  return name ? ` Did you mean ${name}?` : '';
}
