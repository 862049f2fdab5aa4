import styles from './Pictures.module.css';

const MARGIN = 4;

/**
 * Scrolls the pictures to where most of what is marked is in sight. What a step wrote counts most,
 * and of equal places the highest wins, as the call that is running is at the top.
 */
export function showMarks(box: HTMLElement): void {
  const { scrollTop, clientHeight, scrollHeight } = box;
  if (scrollHeight <= clientHeight) return;
  const origin = box.getBoundingClientRect().top - scrollTop;
  const weights = new Map<Element, number>();
  for (const marked of box.querySelectorAll('[data-use], [data-changed]')) {
    const picture = marked.closest(`.${styles.member}`);
    const part = picture && picture.clientHeight <= clientHeight ? picture : marked;
    weights.set(
      part,
      Math.max(weights.get(part) ?? 0, marked.matches('[data-use=write]') ? 10 : 1),
    );
  }
  // A change to the first grid outweighs a few boxes, as it is the hardest to find by eye.
  const grid = box
    .querySelector('[role=row][data-heading] > [data-changed]')
    ?.closest(`.${styles.member}`);
  if (grid && weights.get(grid) === 1) weights.set(grid, 3);
  const parts = [...weights].map(([part, weight]) => {
    const { top, bottom } = part.getBoundingClientRect();
    return { top: top - origin, bottom: bottom - origin, weight };
  });
  if (parts.length === 0) return;
  const seenFrom = (place: number) =>
    parts.reduce(
      (sum, { top, bottom, weight }) =>
        sum + (top >= place - MARGIN && bottom <= place + clientHeight + MARGIN ? weight : 0),
      0,
    );
  const places = [0, ...parts.map(({ bottom }) => Math.max(bottom - clientHeight, 0))].sort(
    (a, b) => a - b,
  );
  box.scrollTop = places.reduce((best, place) => (seenFrom(place) > seenFrom(best) ? place : best));
}
