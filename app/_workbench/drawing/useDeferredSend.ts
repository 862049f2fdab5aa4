import { useEffect, useEffectEvent, useRef } from 'react';

const PAUSE = 120;

/** Reading a long program again takes a while, so a key is painted first. Any other event waits for it. */
export function useDeferredSend<Event>(sendNow: (event: Event) => void) {
  const waiting = useRef<{ event: Event; timer: number }>(undefined);

  function flush(): void {
    const { event, timer } = waiting.current ?? {};
    clearTimeout(timer);
    waiting.current = undefined;
    if (event) sendNow(event);
  }

  const onLeaving = useEffectEvent(flush);
  useEffect(() => {
    const listener = () => onLeaving();
    addEventListener('beforeunload', listener, true);
    return () => {
      removeEventListener('beforeunload', listener, true);
      clearTimeout(waiting.current?.timer);
    };
  }, []);

  return {
    flush,
    defer(event: Event): void {
      clearTimeout(waiting.current?.timer);
      waiting.current = { event, timer: window.setTimeout(flush, PAUSE) };
    },
    send(event: Event): void {
      flush();
      sendNow(event);
    },
  };
}
