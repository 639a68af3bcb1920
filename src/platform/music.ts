import { Howl, Howler } from 'howler';
import loops from '../../assets/music/loops.json';
import type { App } from '../app/app';
import { tuneFor } from '../app/present/sounds';

const FILES = import.meta.glob<string>('../../assets/music/*.mp3', { query: '?url', import: 'default', eager: true });
const FADE_MS = 600;

/** Plays the loop that the screen calls for. Only that one is fetched and held, and only once sound is allowed. */
export function connectMusic(app: App): void {
  let playing: { name: string; howl: Howl } | undefined;

  const stop = (howl: Howl): void => {
    const fades = howl.playing() && !document.hidden;
    if (fades) howl.fade(howl.volume(), 0, FADE_MS);
    setTimeout(() => howl.unload(), fades ? FADE_MS : 0);
  };
  const start = (name: string): Howl => {
    const [from = 0, length = 0] = (loops as Record<string, number[]>)[name] ?? [];
    const src = FILES[`../../assets/music/${name}.mp3`] ?? '';
    const howl = new Howl({ src, preload: false, volume: 0, sprite: { loop: [from, length, true] } });
    // The last tune fades first. A request made at once would also hold up an update that was waiting for the menu.
    setTimeout(() => playing?.howl === howl && howl.load(), FADE_MS);
    return howl.once('load', () => playing?.howl === howl && howl.fade(0, 1, FADE_MS, howl.play('loop')));
  };
  const follow = (): void => {
    const name = document.hidden || Howler.ctx?.state !== 'running' ? undefined : tuneFor(app.state);
    if (name === playing?.name) return;
    if (playing) stop(playing.howl);
    playing = name ? { name, howl: start(name) } : undefined;
  };

  app.subscribe(follow);
  document.addEventListener('visibilitychange', follow);
  Howler.ctx?.addEventListener('statechange', follow);
  follow();
}
