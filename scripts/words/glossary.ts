import type { Glossary } from '../../src/content/clues';
import type { Locale } from '../../src/content/messages';
import { CONCEPTS } from './concepts';
import { regions } from './countries';
import { readRows } from './files';

/** What a learner who reads `locale` is told that a word means. */
export function glossaryOf(locale: Locale): Glossary {
  const things =
    locale === 'en'
      ? CONCEPTS.map(({ id, english, category }) => [id, category === 'actions' ? `to ${english}` : english])
      : [...readRows(`translations/${locale}.txt`), ...readRows(`meanings/${locale}.txt`)];
  const names = Object.fromEntries([...things, ...readRows(`countries/${locale}.txt`)].map(([id, name]) => [id, name]));
  const [, alike = ''] = readRows('meanings/alike.txt').find(([code]) => code === locale) ?? [];
  return { names, regions: regions(locale), alike };
}
