import { TWO_LETTERS } from './word';

/** The articles of each language that has them, with the particle of its infinitive. */
const ARTICLES: Record<string, string[]> = Object.fromEntries(
  Object.entries({
    en: 'the a an to',
    es: 'el la los las un una unos unas',
    fr: "le la les l' un une des",
    de: 'der die das ein eine',
    pt: 'o a os as um uma uns umas',
    it: "il lo la i gli le l' un uno una un'",
    nl: 'de het een',
    ca: "el la els les l' un una",
    sv: 'en ett att',
    da: 'en et at',
    no: 'en ei et å',
    nb: 'en ei et å',
    is: 'að',
    ro: 'un o a',
    hu: 'a az egy',
    el: 'ο η το οι τα ένας μια μία ένα',
  }).map(([language, articles]) => [language, articles.split(' ')]),
);

const ANY = new Set(Object.values(ARTICLES).flat());
const FIRST_WORD = /^\p{L}{1,4}(?: |['’] ?)/u;

function plain(text: string): string {
  return text.trim().toLowerCase().replace('’', "'");
}

/** With no language, an article of any. */
export function isArticle(text: string, language?: string): boolean {
  return language ? (ARTICLES[language]?.includes(plain(text)) ?? false) : ANY.has(plain(text));
}

/** The languages that have most of these articles. */
export function languagesWith(articles: string[]): string[] {
  return Object.keys(ARTICLES).filter(
    (language) => articles.filter((one) => isArticle(one, language)).length >= 0.75 * articles.length,
  );
}

/** The article that a word begins with, and the space after it. Empty if it has none, or would leave nothing to guess. */
export function articleOf(word: string, language?: string): string {
  const first = FIRST_WORD.exec(word)?.[0] ?? '';
  return first && isArticle(first, language) && TWO_LETTERS.test(word.slice(first.length)) ? first : '';
}

/** Whether both begin with articles of one language, as a plural does and a translation does not. */
export function shareArticles(a: string, b: string): boolean {
  return (
    articleOf(b) !== '' && Object.keys(ARTICLES).some((language) => articleOf(a, language) && articleOf(b, language))
  );
}

/** The languages that have the most of these words' articles, if enough of the words have one. */
export function languagesByArticles(words: string[]): string[] {
  // `El Salvador` and `Las Vegas` do not make a list Spanish, so a capital counts for less.
  const weight = (article: string): number => (article ? (article === article.toLowerCase() ? 5 : 2) : 0);
  const votes = Object.keys(ARTICLES).map(
    (language) => [language, words.reduce((sum, word) => sum + weight(articleOf(word, language)), 0)] as const,
  );
  const most = Math.max(...votes.map(([, count]) => count));
  const enough = most > words.length && (most > 5 || words.length <= 2);
  return enough ? votes.flatMap(([language, count]) => (count === most ? language : [])) : [];
}
