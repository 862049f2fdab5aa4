import { isTouched, type HandIn } from './book';

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** Where it came from and when, and whether it is later than the others, where all of that is known. */
export function originOf({ source, sentBy, at, isByHand }: HandIn, others: HandIn[]): string {
  if (isByHand) return 'You entered it.';
  const isKnown = at !== undefined && others.length > 0;
  const isAfter = isKnown && others.every((other) => other.at !== undefined && other.at < at);
  const isBefore = isKnown && others.every((other) => other.at !== undefined && other.at > at);
  const [later, earlier] = others.length > 1 ? ['latest', 'earliest'] : ['later', 'earlier'];
  return [
    (isAfter || isBefore) && `The ${isAfter ? later : earlier} one.`,
    at !== undefined && `Handed in ${DATE.format(at)}.`,
    `From ${source}${sentBy ? `, sent by ${sentBy.name}` : ''}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Whether it counts, where a student has several for one lesson. */
export function standingOf({ isCounted }: HandIn, all: HandIn[]): string {
  if (all.length === 1) return '';
  if (!isCounted) return 'It does not count.';
  return all.filter((each) => each.isCounted).length > 1
    ? 'It counts together with another, and each activity is marked once.'
    : 'This one counts.';
}

export const isChanged = ({ marks }: HandIn): boolean => Object.values(marks).some(isTouched);
