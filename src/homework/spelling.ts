import { tidy } from '../core/alphabet';
import { articleOf } from '../lists/entries/articles';
import type { Playable } from '../lists/options';

/** Nobody can hear these, so leaving them out is no slip. */
export const UNHEARD = /[.,;:!?¿¡…。、！？؟،"“”„«»]/gu;
export const LONGEST_SPELLING = 160;

/** A text as spellings are compared: in small letters, and with one kind of apostrophe and of hyphen. */
export function plainSpelling(text: string, language: string): string {
  return tidy(text)
    .toLocaleLowerCase(language)
    .replace(/['‘ʼ`´′ʻ]/g, '’')
    .replace(/[‐‑–]/g, '-');
}

/** The ways in which a word may be written, the whole of it first. An article that the list gives may be left out. */
export function spellingsOf(
  word: string,
  { language, givesArticles }: Pick<Playable, 'language' | 'givesArticles'>,
): string[] {
  const forms = [word, ...(givesArticles ? [word.slice(articleOf(word, language).length)] : [])];
  return forms.flatMap((form) => [form, form.replace(UNHEARD, '')]).map((form) => plainSpelling(form, language));
}

export function isSpelt(typed: string, word: string, list: Pick<Playable, 'language' | 'givesArticles'>): boolean {
  return spellingsOf(word, list).includes(plainSpelling(typed, list.language));
}
