import type { App } from '../app/app';

/** A tab that the player comes back to takes in what was played in the others. */
export function followOtherTabs(app: App): void {
  const refresh = (): void => void (document.hidden || app.dispatch({ type: 'refresh' }));
  addEventListener('focus', refresh);
  document.addEventListener('visibilitychange', refresh);
}
