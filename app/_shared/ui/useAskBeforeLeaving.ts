import { useEffect } from 'react';

/** While there is work that a reload or a closed tab would lose, the browser asks first. */
export function useAskBeforeLeaving(isAtRisk: boolean): void {
  useEffect(() => {
    if (!isAtRisk) return;
    const askFirst = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [isAtRisk]);
}
