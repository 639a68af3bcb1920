import type { App } from '../app/app';
import { screenOf } from '../app/state';
import { topDialog } from './dialogs';

const RECOVERED_AT = 'hangman:recovered-at';
const RECOVERY_GAP_MS = 60_000;

/** Installs the service worker. A new version waits, and each tab reloads into it only from its own menu. */
export async function keepOffline(app: App): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register('./sw.js').catch(() => undefined);
  if (!registration) return;
  let controlled = Boolean(workers.controller);
  let outdated = false;

  const updateIfIdle = (): void => {
    if (screenOf(app.state) !== 'menu' || topDialog()) return;
    if (outdated)
      void app.saved().then((saved) => (saved || app.state.fault?.type === 'outdated') && location.reload());
    else if (controlled) registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
  };
  const watchInstall = (): void => registration.installing?.addEventListener('statechange', updateIfIdle);

  workers.addEventListener('controllerchange', () => {
    outdated = controlled;
    controlled = true;
    updateIfIdle();
  });
  registration.addEventListener('updatefound', watchInstall);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  app.subscribe(updateIfIdle);
  watchInstall();
  updateIfIdle();
}

/** A new version deletes the old one's chunks. One reload fetches the new ones, and the save brings the round back. */
export function recoverFromMissingChunks(app: App): void {
  addEventListener('vite:preloadError', async () => {
    if (!navigator.serviceWorker?.controller || !(await app.saved())) return;
    try {
      if (Date.now() - Number(sessionStorage.getItem(RECOVERED_AT)) < RECOVERY_GAP_MS) return;
      sessionStorage.setItem(RECOVERED_AT, String(Date.now()));
      location.reload();
    } catch {
      // Without session storage nothing could stop a loop of reloads, so there is none.
    }
  });
}
