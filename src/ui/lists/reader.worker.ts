import type { ReadOptions } from '../../lists/options';
import { readList } from '../../lists/read';

addEventListener('message', async ({ data }: MessageEvent<[Uint8Array | string, ReadOptions]>) => {
  postMessage(await readList(...data).catch(() => undefined));
});

// Typed text can then be read even if an update removes this release's files. The decoder is too large to be kept
// for every player, so this is also what brings it into the offline cache.
import('../../lists/formats/text').then(() => import('../../lists/formats/decode')).catch(() => {});
