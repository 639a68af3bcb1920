import { Howl, Howler } from 'howler';
import sprite from '../../assets/sounds/sprite.json';
import spriteUrl from '../../assets/sounds/sprite.mp3';
import type { App } from '../app/app';
import { cuesFor, type Effect, type SoundCue } from '../app/present/sounds';
import type { Settings } from '../app/settings';

/** Plays the game's events through Howler. Play never waits for sound: what cannot sound now is dropped. */
export function connectSound(app: App): void {
  // Howler would suspend itself after 30 s and, on iOS, never find its way back.
  Howler.autoSuspend = false;
  const stretches: Record<Effect, number[]> = sprite;
  const howl = new Howl({ src: [spriteUrl], sprite: stretches as Record<Effect, [number, number]> });
  let pending: number[] = [];

  const resume = (): void => {
    if (Howler.ctx && Howler.ctx.state !== 'running') Howler.ctx.resume().catch(() => {});
  };
  for (const type of ['pointerup', 'touchend', 'keydown']) addEventListener(type, resume, true);
  document.addEventListener('visibilitychange', () => document.hidden || resume());

  const sound = ({ effect, rate = 1 }: SoundCue): void => {
    if (app.state.settings.muted || howl.state() !== 'loaded' || Howler.ctx?.state !== 'running') return;
    howl.rate(rate, howl.play(effect));
  };
  let heard: Settings | undefined;
  const setVolume = (): void => {
    if (heard === app.state.settings) return;
    heard = app.state.settings;
    Howler.mute(heard.muted).volume(heard.volume);
  };

  setVolume();
  app.subscribe((state, events) => {
    setVolume();
    const cues = cuesFor(state, events);
    if (cues.length === 0) return;
    for (const timer of pending) clearTimeout(timer);
    pending = cues.map((cue) => window.setTimeout(() => sound(cue), cue.ms));
  });
}
