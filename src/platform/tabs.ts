import type { App } from '../app/app';
import { storageName } from './storage';

/** Tells the other tabs of each write, and takes in theirs. A hidden tab waits until it is seen again. */
export function followOtherTabs(app: App): void {
  const channel = new BroadcastChannel(storageName());
  let asked = 0;
  const refresh = async (): Promise<void> => {
    // However many messages come during one read, one more read covers them all.
    if (document.hidden || ++asked > 1) return;
    for (let covered = 0; covered < asked; ) {
      covered = asked;
      await app.dispatch({ type: 'refresh' });
    }
    asked = 0;
  };
  app.world.saves.onSaved = () => channel.postMessage(undefined);
  channel.onmessage = refresh;
  // A tab that was frozen hears no message.
  addEventListener('focus', refresh);
  document.addEventListener('visibilitychange', refresh);
}

const playerKey = (): string => `${storageName()}player`;

/** Whose tab this was before a reload. */
export function playerOfTab(): string | undefined {
  try {
    return sessionStorage.getItem(playerKey()) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keepPlayerOfTab(app: App): void {
  let kept: string | undefined;
  const keep = (): void => {
    if (kept === app.state.player.id || app.world.saves.memoryOnly) return;
    kept = app.state.player.id;
    try {
      sessionStorage.setItem(playerKey(), kept);
    } catch {
      // Session storage is blocked, so a reload goes to whoever was chosen last.
    }
  };
  app.subscribe(keep);
  keep();
}
