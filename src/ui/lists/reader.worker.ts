import type { ReadOptions } from '../../lists/options';
import { readList } from '../../lists/read';

addEventListener('message', async ({ data }: MessageEvent<[Uint8Array | string, ReadOptions]>) => {
  postMessage(await readList(...data).catch(() => undefined));
});
