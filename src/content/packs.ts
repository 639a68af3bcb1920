import { english, loaders } from 'virtual:packs';
import type { Language } from './languages';
import { type Pack, unpack } from './words';

/** English comes with the page, so that the first round needs no further request. */
export async function loadPack(language: Language): Promise<Pack> {
  return unpack(language === 'en' ? english : (await loaders[language]()).default);
}
