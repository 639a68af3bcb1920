import type { App } from '../app/app';
import { gameOf, isTimed } from '../app/state';

/** How long a won word stays on screen in a timed run. */
const BREATHER_MS = 2600;

/** Drives a timed run: a tick on each second, a pause when the page is hidden, and the next word after a win. */
export function driveClock(app: App): void {
  let timer = 0;
  const pauseIfHidden = (): void => {
    if (document.hidden && app.state.clockReadAt !== undefined) void app.dispatch({ type: 'clock', command: 'pause' });
  };
  document.addEventListener('visibilitychange', pauseIfHidden);

  app.subscribe((state, events) => {
    clearTimeout(timer);
    pauseIfHidden();
    const game = gameOf(state);
    if (game?.mode !== 'arcade' || game.relaxed) return;
    if (isTimed(game) && state.clockReadAt !== undefined) {
      timer = window.setTimeout(() => app.dispatch({ type: 'clock', command: 'tick' }), (game.run.time % 1000) + 5);
    } else if (events.some(({ type }) => type === 'won')) {
      timer = window.setTimeout(
        () => document.querySelector('dialog[open]') ?? app.dispatch({ type: 'next' }),
        BREATHER_MS,
      );
    }
  });
}
