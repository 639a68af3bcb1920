import type { App } from '../app/app';
import { modeOf } from '../app/loader';
import { clockOf, gameOf } from '../app/state';
import { topDialog } from './dialogs';

/** Drives a timed game: a tick on each second, a pause when the page is hidden, and the next word after a win. */
export function driveClock(app: App): void {
  let tick = 0;
  let rest: { round: string; timer: number } | undefined;
  const pauseIfHidden = (): void => {
    if (document.hidden && app.state.clockReadAt !== undefined) void app.dispatch({ type: 'clock', command: 'pause' });
  };
  document.addEventListener('visibilitychange', pauseIfHidden);

  app.subscribe((state, events) => {
    pauseIfHidden();
    const game = gameOf(state);
    const clock = clockOf(state, game);
    clearTimeout(tick);
    if (rest?.round !== game?.id) clearTimeout(rest?.timer);
    if (!game || !clock) return;
    if (state.clockReadAt !== undefined) {
      tick = window.setTimeout(() => app.dispatch({ type: 'clock', command: 'tick' }), (clock.remainingMs % 1000) + 5);
    } else if (events.some(({ type }) => type === 'won')) {
      const next = (): unknown => topDialog() ?? app.dispatch({ type: 'next' });
      rest = { round: game.id, timer: window.setTimeout(next, modeOf(state, game).clock?.restMs) };
    }
  });
}
