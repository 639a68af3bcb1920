import type { App } from '../app/app';
import { costsLife } from '../core/round';

export function connectHaptics(app: App): void {
  app.subscribe((_, events) => {
    if (events.some(costsLife)) navigator.vibrate?.(45);
  });
}
