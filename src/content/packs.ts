import { loaders } from 'virtual:packs';
import type { Language } from './languages';
import { type Pack, unpack } from './words';

const loaded = new Map<Language, Pack>();

export async function loadPack(language: Language): Promise<Pack> {
  const pack = loaded.get(language) ?? unpack((await loaders[language]()).default);
  loaded.set(language, pack);
  return pack;
}

export function loadedPack(language: Language): Pack | undefined {
  return loaded.get(language);
}
