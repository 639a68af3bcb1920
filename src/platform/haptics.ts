import type { App } from '../app/app';

export function connectHaptics(app: App): void {
  app.subscribe((_, events) => {
    if (events.some(({ type }) => type === 'miss' || type === 'repeat' || type === 'wrong-word'))
      navigator.vibrate?.(45);
  });
}
