import { createHash } from 'node:crypto';
import { strFromU8, strToU8 } from 'fflate';
import { EDITION_FILE, type Edition } from '../editions/edition';
import { escaped } from '../editions/page';

export type Files = Record<string, Uint8Array>;

const revisionOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('base64');

/** The built site as an edition, with its service worker told of the files that differ. `base` is where it will be. */
export function siteOf(built: Files, edition: Edition, base: string | undefined): Files {
  const text = (name: string): string => strFromU8(built[name] ?? new Uint8Array());
  const { title = 'Hangman' } = edition;
  const folder = base && new URL(base.replace(/\/?$/, '/').replace(/index\.html\/$/, ''));
  const isPlain = !edition.title && edition.lists.length === 0;
  const page = text('index.html')
    .replace('<html', isPlain ? '<html' : '<html data-edition')
    .replace(/(?<=<title>|"og:title" content=")Hangman/g, () => escaped(title))
    // Most apps take only a whole address for a preview's picture.
    .replace(/(?<="og:image" content=")[^"]*/, (picture) =>
      folder ? escaped(new URL(picture, folder).href) : picture,
    );
  const manifest = JSON.parse(text('manifest.json'));
  const changed: Record<string, string> = {
    'index.html': page,
    'manifest.json': JSON.stringify({
      ...manifest,
      name: title,
      short_name: title,
      id: folder ? folder.pathname : manifest.id,
      // They lead to modes that play the game's own words.
      shortcuts: edition.only
        ? manifest.shortcuts.filter(({ url }: { url: string }) => url.endsWith('=list'))
        : manifest.shortcuts,
    }),
    // The list of files lets a later build tell that the folder holds nothing else.
    [EDITION_FILE]: JSON.stringify({ ...edition, files: Object.keys(built) }),
  };
  const files = { ...built };
  let worker = text('sw.js');
  for (const [name, contents] of Object.entries(changed)) {
    files[name] = strToU8(contents);
    worker = worker.replaceAll(revisionOf(built[name] ?? new Uint8Array()), revisionOf(strToU8(contents)));
  }
  return { ...files, 'sw.js': strToU8(worker) };
}
