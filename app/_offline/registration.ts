import { OTHER_TABS_OPEN, TAKE_OVER } from './messages';

const WORKER = `${process.env.BASE_PATH}/sw.js`;
const CHECK_EVERY_MS = 30 * 60_000;

async function checkForUpdate(registration: ServiceWorkerRegistration): Promise<void> {
  try {
    await registration.update();
  } catch {
    // Once the site is taken down, its copy must not hide whatever has the address next.
    const response = await fetch(WORKER, { method: 'HEAD' }).catch(() => undefined);
    if (response?.status === 404) await registration.unregister();
  }
}

/** Keeps the site for offline use, and calls back whenever a new version is ready and waiting. */
export async function keepOffline(onWaiting: (worker: ServiceWorker) => void): Promise<void> {
  const registration = await navigator.serviceWorker.register(WORKER);
  const offer = () => {
    // The first version also waits for a moment, but has nothing to replace.
    if (registration.waiting && registration.active) onWaiting(registration.waiting);
  };
  const follow = () => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', follow);
  follow();
  offer();

  const check = () => void checkForUpdate(registration);
  if (registration.active) check();
  addEventListener('online', check);
  setInterval(check, CHECK_EVERY_MS);
}

/** Reloads into the waiting version, unless other tabs are still using this one. */
export function switchTo(worker: ServiceWorker, onOtherTabs: () => void): void {
  const reloadIfDone = () => {
    if (worker.state === 'activated' || worker.state === 'redundant') location.reload();
  };
  worker.onstatechange = reloadIfDone;
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data !== OTHER_TABS_OPEN) return;
    worker.onstatechange = null;
    onOtherTabs();
  };
  reloadIfDone();
  worker.postMessage(TAKE_OVER);
}
