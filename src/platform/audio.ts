import type { App } from '../app/app';
import { connectMusic } from './music';
import { connectSound } from './sound';

export function connectAudio(app: App): void {
  connectSound(app);
  connectMusic(app);
}
