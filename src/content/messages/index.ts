import type { Language } from '../languages';
import type { Messages } from './en';

/** The languages that the interface speaks. Each is a language of words too, which gives it its name and glossary. */
export const LOCALES = [
  'en',
  'es',
  'fr',
  'de',
  'pt',
  'it',
  'pl',
  'tr',
  'ru',
  'uk',
  'el',
  'nl',
] as const satisfies Language[];

export type Locale = (typeof LOCALES)[number];

/** The category of one of an edition's lists is this and the list's name. */
export const OWN_CATEGORY = '=';

/** A category that has no message yet goes by the name of its file. */
export function categoryName(t: Messages, category: string): string {
  if (category.startsWith(OWN_CATEGORY)) return category.slice(OWN_CATEGORY.length);
  return Object.hasOwn(t.categories, category) ? t.categories[category as keyof Messages['categories']] : category;
}
