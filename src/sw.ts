// The service worker. It keeps a file only if its bytes are those that were built, since a filter or a sign-in page
// answers with status 200 too.
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

/** Smallest first. A file's revision is its hash and part of its key in the cache, so no copy that went unchecked is ever used. */
const files = (self.__WB_MANIFEST as { url: string; revision: string }[]).map((file) => ({
  ...file,
  integrity: `sha256-${file.revision}`,
}));

/** The decoder of text files and the page that Share fills are a third of the game, so they are kept only for those who open My lists. */
const isForLists = ({ url }: { url: string }): boolean => /assets\/decode-|assignment\.txt/.test(url);

/** A device may still have this cache, whose contents cannot be trusted. */
const UNCHECKED_DECODER = 'hangman-decoder';

/** So many small files are fetched beside one large one, which fills the line while they wait for their round trips. */
const SMALL_AT_ONCE = 3;

function keeperOf(some: typeof files): PrecacheController {
  // The browser's own cache may hold a bad answer too.
  const keeper = new PrecacheController({
    plugins: [{ requestWillFetch: async ({ request }) => new Request(request, { cache: 'reload' }) }],
  });
  keeper.addToCacheList(some);
  return keeper;
}

const all = keeperOf(files);

async function install(event: ExtendableEvent): Promise<void> {
  const cache = await caches.open(all.strategy.cacheName);
  const page = await (await cache.match('index.html', { ignoreSearch: true }))?.text();
  const hasLists = (await caches.delete(UNCHECKED_DECODER)) || (await cache.keys()).some(isForLists);
  const left = files.filter((file) => hasLists || !isForLists(file));
  // A keeper fetches its files one by one, so each file has a keeper of its own.
  const keepFrom = async (end: 0 | -1): Promise<void> => {
    while (left.length > 0) await keeperOf(left.splice(end, 1)).install(event);
  };
  await Promise.all([keepFrom(-1), ...Array.from({ length: SMALL_AT_ONCE }, () => keepFrom(0))]);
  // A new version waits until a page asks for it, which a spoilt page never does.
  if (page?.includes('id="canvas"') === false) await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(install(event)));
self.addEventListener('activate', (event) => event.waitUntil(all.activate(event).then(() => self.clients.claim())));
self.addEventListener('message', (event) => {
  if (event.data.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data.type !== 'KEEP_FOR_LISTS') return;
  for (const { url, integrity } of files.filter(isForLists)) {
    const request = new Request(url);
    event.waitUntil(
      all.strategy.handle({ event, request, params: { cacheKey: all.getCacheKeyForURL(url), integrity } }),
    );
  }
});
registerRoute(new PrecacheRoute(all, { ignoreURLParametersMatching: [/./] }));
