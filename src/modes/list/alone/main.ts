// The page of one assignment: the game with this mode alone. `editions/page.ts` fills it in.
import { App } from '../../../app/app';
import type { Card } from '../../../app/contract';
import { en as editions } from '../../../editions/messages/en';
import { en as homework } from '../../../homework/messages/en';
import { parseFragment } from '../../../lists/link/fragment';
import { connectHaptics } from '../../../platform/haptics';
import { MemoryStorage } from '../../../platform/memory';
import { connectSound } from '../../../platform/sound';
import { browserStorage, retryStorage } from '../../../platform/storage';
import { followOtherTabs } from '../../../platform/tabs';
import { startScenes, startWith, worldOf } from '../../../start';
import { followLink } from '../../../ui/links';
import { mountPage } from '../../../ui/mount';
import { en as shared } from '../../shared/messages/en';
import { listIdOf } from '../links';
import { en } from '../messages/en';
import { mode } from '../mode';
import { page } from '../page';
import { tries } from '../tries';
import { filling } from './filling';
import { Home } from './Home';
import { playOnPlatform } from './platform';

async function start(root: HTMLElement, canvas: HTMLElement): Promise<void> {
  const link = `#${filling.link}`;
  const parsed = parseFragment(link);
  const [list, set] = parsed.ok ? [listIdOf(parsed.shared, parsed.checksum), parsed.shared] : [];
  Object.assign(document.documentElement.dataset, { address: filling.address, saves: list });
  const card: Card = {
    name: 'list',
    order: 0,
    load: async () => ({ mode, page: { ...page, Home }, english: { ...homework, ...editions, ...shared, ...en } }),
    main: { list, spell: set?.spell },
    progress: { tries },
    link: /^#play/,
  };
  // A platform's pupils share its origin, and often a computer, so the browser must keep nothing of theirs.
  const storage = filling.platform ? new MemoryStorage() : browserStorage(() => {});
  const app = await App.load(worldOf([card], storage, { title: set?.name, lists: [] }));
  if (filling.platform) await playOnPlatform(app, link);
  else {
    await followLink(app, link);
    followOtherTabs(app);
    retryStorage(app);
  }
  mountPage(app, root);
  connectHaptics(app);
  performance.mark('playable');
  connectSound(app);
  await startScenes(app, root, canvas);
}

startWith(start);
