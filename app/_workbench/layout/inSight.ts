/** On a phone the panels scroll, and these bring the one that is needed into sight. */
import { useEffect } from 'react';
import type { Bench } from '../bench';
import { openQuestion } from '../move/useQuiz';

const ENOUGH_IN_SIGHT = 150;

/** A step scrolls to the pictures, unless they or the listing can be seen. */
export function showPictures(box: HTMLElement): void {
  const room = box.closest('[data-flowing] [data-room]');
  const bounds = room?.getBoundingClientRect();
  const isSeen = (panel: Element | null) => {
    const { top = 0, bottom = 0, height = 0 } = panel?.getBoundingClientRect() ?? {};
    return (
      bounds &&
      Math.min(bottom, bounds.bottom) - Math.max(top, bounds.top) >=
        Math.min(height - 1, ENOUGH_IN_SIGHT)
    );
  };
  if (room && !isSeen(box) && !isSeen(room.querySelector('[aria-label="Program lines"]')))
    box.scrollIntoView({ block: 'nearest' });
}

/** When a look back or a question is over, the board is what the student needs. */
export function useReturnToBoard({ player, isLive }: Bench): void {
  useEffect(() => {
    let wasElsewhere = false;
    return player.subscribe(({ context }) => {
      const isElsewhere = context.leftAt !== undefined || openQuestion(context) !== undefined;
      if (isLive && wasElsewhere && !isElsewhere && !context.stepping)
        document
          .querySelector('[data-flowing] [aria-label=Game]')
          ?.scrollIntoView({ block: 'start' });
      wasElsewhere = isElsewhere;
    }).unsubscribe;
  }, [player, isLive]);
}

/** Tells the styles how much of the screen a banner leaves for the game. */
export function noteBannerHeight(banner: HTMLElement | null) {
  const main = banner?.closest('main');
  if (!banner || !main) return undefined;
  const observer = new ResizeObserver(() => {
    main.style.setProperty('--banner', `${banner.offsetHeight}px`);
    main.toggleAttribute('data-has-banner', banner.offsetHeight > 0);
  });
  observer.observe(banner);
  return () => observer.disconnect();
}
