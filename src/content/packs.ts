import { english, loaders } from 'virtual:packs';
import type { Language } from './languages';
import { type Pack, unpack } from './words';

/** English comes with the page, so that the first round needs no further request. Only its easy words have their clues. */
export async function loadPack(language: Language): Promise<Pack> {
  return unpack(language === 'en' ? english : (await loaders[language]()).default);
}

/** English with all its clues. */
export async function loadWholeEnglish(): Promise<Pack> {
  return unpack((await loaders.en()).default);
}
