// What the whole game and the page of one assignment both start with.
import type { App } from './app/app';
import type { Card } from './app/contract';
import { ModeLoader } from './app/loader';
import { frameOf } from './app/present/frame';
import { Saves, type Storage } from './app/storage/saves';
import type { World } from './app/world';
import type { Edition } from './editions/edition';
import type { Director } from './scenes/director';
import { watchBoxes } from './ui/boxes';

export function worldOf(cards: Card[], storage: Storage, edition: Edition): World {
  const modes = new ModeLoader(cards);
  return {
    saves: new Saves(storage, modes),
    modes,
    edition,
    random: Math.random,
    date: () => new Date(),
    uptime: () => performance.now(),
    languages: navigator.languages,
    // Plain http has no `randomUUID`.
    newId: () => crypto.getRandomValues(new Uint32Array(3)).join('-'),
  };
}

export async function startScenes(app: App, root: HTMLElement, canvas: HTMLElement): Promise<void> {
  const scenes = await import('./scenes/director');

  await new Promise<void>((ready) => {
    // The page shows as text whatever the canvas cannot paint.
    const onPainted = (whole: boolean): void => {
      document.body.classList.toggle('painted', whole);
      ready();
    };
    const measure = watchBoxes(root, (boxes) => director.resize(boxes));
    const director: Director = new scenes.Director(canvas, measure, frameOf(app.state), onPainted);
    app.subscribe((state, events) => {
      director.show(frameOf(state), events);
    });
  });
  performance.mark('scene-ready');
}

export function startWith(start: (root: HTMLElement, canvas: HTMLElement) => Promise<void>): void {
  const [root, canvas] = [document.getElementById('page'), document.getElementById('canvas')];
  document.getElementById('not-started')?.remove();
  if (root && canvas) void start(root, canvas);
}
