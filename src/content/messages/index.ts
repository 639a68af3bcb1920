import type { Language } from '../languages';
import { en, type Messages } from './en';

const LOADERS = {
  en: async () => en,
  es: async () => (await import('./es')).es,
  fr: async () => (await import('./fr')).fr,
  de: async () => (await import('./de')).de,
  pt: async () => (await import('./pt')).pt,
  it: async () => (await import('./it')).it,
  pl: async () => (await import('./pl')).pl,
  tr: async () => (await import('./tr')).tr,
  ru: async () => (await import('./ru')).ru,
  uk: async () => (await import('./uk')).uk,
  el: async () => (await import('./el')).el,
  nl: async () => (await import('./nl')).nl,
} satisfies Partial<Record<Language, () => Promise<Messages>>>;

/** A language that the interface speaks. It is a language of words too, which gives it its name and glossary. */
export type Locale = keyof typeof LOADERS;

export const LOCALES = Object.keys(LOADERS) as Locale[];

export function loadMessages(locale: Locale): Promise<Messages> {
  return LOADERS[locale]();
}

/** A category that has no message yet goes by the name of its file. */
export function categoryName(t: Messages, category: string): string {
  return Object.hasOwn(t.categories, category) ? t.categories[category as keyof Messages['categories']] : category;
}
