import iconUrl from '../assets/icons/icon.svg';
import { App } from './app/app';
import { withoutPacks } from './app/loader';
import { loadPack } from './content/packs';
import { EDITION_FILE, type Edition, PLAIN } from './editions/edition';
import { CARDS } from './modes';
import { driveClock } from './platform/clock';
import { connectHaptics } from './platform/haptics';
import { followHistory, slotInHistory } from './platform/history';
import { keepOffline, recoverFromFailedLoads } from './platform/offline';
import { keepSolveDraft } from './platform/solve-draft';
import { askToPersist, browserStorage, retryStorage } from './platform/storage';
import { followOtherTabs, keepPlayerOfTab, playerOfTab } from './platform/tabs';
import { startScenes, startWith, worldOf } from './start';
import { followLink } from './ui/links';
import { mountPage } from './ui/mount';

const SCENE_PATIENCE_MS = 8000;
const EDITION_RETRY_MS = 3000;

/** The plain game does not wait for the file. An edition that cannot fetch it tries again, since it must not play other words. */
async function loadEdition(): Promise<Edition> {
  if (!('edition' in document.documentElement.dataset)) return PLAIN;
  return fetch(EDITION_FILE)
    .then((response) => response.json())
    .catch(() => new Promise((resolve) => setTimeout(resolve, EDITION_RETRY_MS)).then(loadEdition));
}

async function start(root: HTMLElement, canvas: HTMLElement): Promise<void> {
  // Reading again finds that the storage is gone, and tells the player.
  const storage = browserStorage(() => void loading.then((app) => app.dispatch({ type: 'refresh' })));
  const edition = await loadEdition();
  const world = worldOf(edition.only ? withoutPacks(CARDS) : CARDS, storage, edition);
  const loading: Promise<App> = App.load(world, { player: playerOfTab(), slot: slotInHistory() });
  // A link's mode loads beside the saves. If that fails, following the link meets the failure again.
  for (const { link, load } of CARDS) if (link?.test(location.hash)) load().catch(() => {});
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
  // Asking for the scenes' files takes a while on a slow phone, so the page is painted first.
  const firstPaint = new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await Promise.race([firstPaint.then(() => startScenes(app, root, canvas)).catch(() => {}), patience]);
  // The browser draws the tab's icon on the page's own thread, where it would hold up the first key.
  document.querySelector('link[rel=icon]')?.setAttribute('href', iconUrl);
  await import('./platform/audio').then(({ connectAudio }) => connectAudio(app)).catch(() => {});
  // A new player has only the page's few words. The rest are fetched now, so that no later deal waits for them.
  loadPack(app.state.settings.language).catch(() => {});
  if (import.meta.env.PROD) keepOffline(app);
}

startWith(start);
