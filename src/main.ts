import { App } from './app/app';
import { ModeLoader } from './app/loader';
import { frameOf } from './app/present/frame';
import { Saves } from './app/storage/saves';
import type { World } from './app/world';
import { loadPack } from './content/packs';
import * as cards from './modes';
import { driveClock } from './platform/clock';
import { connectHaptics } from './platform/haptics';
import { followHistory, slotInHistory } from './platform/history';
import { keepOffline, recoverFromFailedLoads } from './platform/offline';
import { keepSolveDraft } from './platform/solve-draft';
import { askToPersist, browserStorage, retryStorage } from './platform/storage';
import { followOtherTabs, keepPlayerOfTab, playerOfTab } from './platform/tabs';
import type { Director } from './scenes/director';
import { watchBoxes } from './ui/boxes';
import { followLink } from './ui/links';
import { mountPage } from './ui/mount';

const SCENE_PATIENCE_MS = 8000;

async function start(root: HTMLElement, canvas: HTMLElement): Promise<void> {
  const modes = new ModeLoader(Object.values(cards));
  // Reading again finds that the storage is gone, and tells the player.
  const storage = browserStorage(() => void loading.then((app) => app.dispatch({ type: 'refresh' })));
  const world: World = {
    saves: new Saves(storage, modes),
    modes,
    random: Math.random,
    date: () => new Date(),
    uptime: () => performance.now(),
    languages: navigator.languages,
    // Plain http has no `randomUUID`.
    newId: () => crypto.getRandomValues(new Uint32Array(3)).join('-'),
  };
  const loading: Promise<App> = App.load(world, { player: playerOfTab(), slot: slotInHistory() });
  // Fetch Phaser while the saves load. If that fails, `startScenes` meets the failure again.
  import('./scenes/director').catch(() => {});
  const app = await loading;
  await followLink(app);
  addEventListener('hashchange', () => followLink(app));
  await keepSolveDraft(app);
  mountPage(app, root);
  followHistory(app);
  driveClock(app);
  connectHaptics(app);
  followOtherTabs(app);
  keepPlayerOfTab(app);
  retryStorage(app);
  askToPersist(app);
  recoverFromFailedLoads(app);
  performance.mark('playable');

  // The page is playable now. The scenes, the sound and the offline copy load in that order, and each may fail.
  const patience = new Promise((resolve) => setTimeout(resolve, SCENE_PATIENCE_MS));
  await Promise.race([startScenes(app, root, canvas).catch(() => {}), patience]);
  await import('./platform/sound').then(({ connectSound }) => connectSound(app)).catch(() => {});
  // A new player has only the page's few words. The rest are fetched now, so that no later deal waits for them.
  loadPack(app.state.settings.language).catch(() => {});
  if (import.meta.env.PROD) keepOffline(app);
}

async function startScenes(app: App, root: HTMLElement, canvas: HTMLElement): Promise<void> {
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

const [root, canvas] = [document.getElementById('page'), document.getElementById('canvas')];
document.getElementById('not-started')?.remove();
if (root && canvas) void start(root, canvas);
