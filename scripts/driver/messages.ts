import { readdirSync } from 'node:fs';
import type { Locale } from '../../src/content/messages';
import type { Messages } from '../../src/content/messages/en';

const SOURCE = new URL('../../src/', import.meta.url);
const FILES = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).map((name) => name.replaceAll('\\', '/'));

/** One language's messages from each folder that has any. */
export function piecesIn(locale: Locale): Promise<object[]> {
  const wanted = new RegExp(`/messages/(${locale === 'en' ? 'en|card' : locale})\\.ts$`);
  return Promise.all(
    FILES.filter((name) => wanted.test(name)).map(async (name) => {
      const piece = await import(/* @vite-ignore */ new URL(name, SOURCE).href);
      return piece[locale] ?? piece.english;
    }),
  );
}

export async function messagesIn(locale: Locale): Promise<Messages & Record<string, unknown>> {
  return Object.assign({}, ...(await piecesIn(locale)));
}
