import { type LetterTable, lower } from '../../core/alphabet';
import { hasKeyboard, KEYBOARD_LANGUAGES, keyboardOf, lettersOf } from '../keyboards';
import { languagesByArticles } from './articles';
import { LETTER } from './word';

const SAMPLE = 300;
const LETTERS = new RegExp(LETTER.source, 'gu');
const BEYOND_ASCII = /[^ -~]/;
const CYRILLIC = /[аеиіонрт]|ка|ст/g;

/** Spellings typical of a language. They settle what its letters cannot: é is French, Spanish and Portuguese. */
const TYPICAL: Record<string, RegExp> = {
  en: /th|sh|w|ck|gh|ng$|y$|oo|ee|ea(?!u)|ow|[ck]e$|le$|er$|[bdfgkmpt]$/g,
  es: /[ao]s?$|ón|ll[ao]|ue|ie|ñ|j[ao]|dor|ía/g,
  fr: /eau|ou|oi|eu|ai|é(?!$)|è(?!$)|[lnrtuq]es?$/g,
  de: /sch|ch|ei|en$|er$|ung|tz|pf|au|ä|ße?$/g,
  pt: /[ao]s?$|ã|õe|[ln]h|ç[aoã]|eir|[ae]m$/g,
  it: /[aoi]$|zz|tt[aoi]|cc|gli|one$|t?[àèìòù]$/g,
  pl: /[csr]z|[ąęłż]|w|ie|k[ai]/g,
  tr: /[ığş]|l[ae]r|[aeiü]k|y[ae]/g,
  cs: /[ěřůý]|[čšž](?!$)|k[ay]$|í$|ov/g,
  hu: /[őű]|sz|gy|[áé][klrst]|k$/g,
  ru: CYRILLIC,
  uk: CYRILLIC,
  el: /[αάοόιίέτρ]|ς$/g,
  he: /[יוהרלתמבש]|[םן]$/g,
  ar: /[اليمورن]|ة$/g,
  ko: /[가강거경고공과교구국기나내니다대도동라래로리마머모무문물미바방보부비사상생서선성소수스시식신아야양어여연오요우원유음의이인일자장전정제조주지차치코크타토트파하학한해호화]/g,
};

/** These share their commonest accents with Spanish or Latin, so a list is taken for one of them only if it has a letter of their own. */
const NEVER_WITHOUT: Record<string, RegExp> = {
  cs: /[čďěňřšťůýž]/,
  sk: /[äčďĺľňôŕšťýž]/,
  is: /[ðþæöý]/,
  lv: /[čģķļņšž]/,
};

/** Accented words that are at home in English. */
const LOANWORD =
  /café|cliché|crème|crêpe|déjà|éclair|entrée|façade|fiancé|jalapeño|naïve|pâté|piñata|pokémon|purée|résumé|sauté|soufflé/;

/**
 * How much better than English another language must fit the unaccented words, on average, to be chosen. English has
 * loanwords such as café, so those need a clear lead. Any other accent points away from English, so less will do.
 */
const LEAD = { loanword: 0.3, other: -0.2 };

/** Each is made when it is first asked for. Making them all would hold up a link, which needs one at most. */
const lettersByLanguage = new Map<string, Set<string>>();

function lettersIn(language: string): Set<string> {
  const letters =
    lettersByLanguage.get(language) ?? new Set(hasKeyboard(language) ? lettersOf(keyboardOf(language)) : '');
  lettersByLanguage.set(language, letters);
  return letters;
}

/** Words spread evenly over a list, in lower case. */
function sampleOf(words: string[]): string[] {
  const step = Math.ceil(words.length / SAMPLE);
  return words.filter((_, at) => at % step === 0).map((word) => word.replaceAll('İ', 'i').toLowerCase());
}

/** How much a sample looks like a language. Only the order of two scores means anything. */
function likeness(sample: string[], language: string): number {
  const typical = TYPICAL[language];
  let score = 0;
  for (const word of sample) {
    if (!hasLettersOf(language, word)) score -= 1;
    else
      score +=
        (BEYOND_ASCII.test(word) ? 1 : 0) + (3 * (typical ? (word.match(typical)?.length ?? 0) : 0)) / word.length;
  }
  return score;
}

/** How much a word of these looks like a language, on average. 0 where nothing is known of the language. */
export function likenessOf(words: string[], language: string): number {
  const sample = sampleOf(words);
  return hasKeyboard(language) ? likeness(sample, language) / sample.length : 0;
}

/** The keyboard that fits best. Links derive theirs from this, so what it gives must not change. */
export function nearestKeyboard(words: string[]): string {
  return likeliest(sampleOf(words), KEYBOARD_LANGUAGES);
}

/** The language of a list: the one that its file claims, unless the letters speak against that; else by its articles. */
export function guessLanguage(words: string[], claimed?: string): string {
  const sample = sampleOf(words);
  const text = sample.join('');
  const guess = likeliest(
    sample,
    KEYBOARD_LANGUAGES.filter((language) => NEVER_WITHOUT[language]?.test(text) ?? true),
  );
  const spelt = (language: string): number => sample.filter((word) => hasLettersOf(language, word)).length;
  const fits = (language: string): boolean => !hasKeyboard(language) || spelt(language) >= 0.9 * spelt(guess);
  if (claimed && fits(claimed)) return claimed;
  // Māori has the same long vowels as Latin, but few of its consonants.
  if (guess === 'mi' && (/[bcdflqsvx]/.test(text) || sample.some((word) => /[mnrt]$/.test(word)))) return 'la';
  const byArticles = languagesByArticles(words.slice(0, SAMPLE)).filter(fits);
  if (byArticles.length === 0 || byArticles.includes(guess)) return guess;
  const known = byArticles.filter(hasKeyboard);
  return best(known.length > 0 ? known : byArticles, (language) => likeness(sample, language));
}

function likeliest(sample: string[], languages: string[]): string {
  // Plain A to Z plays the same in any language, so nothing is gained by a guess.
  if (sample.every((word) => hasLettersOf('en', word))) return 'en';
  const guess = best(languages, (language) => likeness(sample, language));
  return borrows(sample, guess) ? 'en' : guess;
}

/** Whether a sample is English with a foreign word or a few. The plain words decide, since café says little. */
function borrows(sample: string[], rival: string): boolean {
  const plain = sample.filter((word) => hasLettersOf('en', word));
  const foreign = sample.filter((word) => !hasLettersOf('en', word));
  if (plain.length < 2 || foreign.length > Math.max(1, sample.length / 10)) return false;
  const lead = (likeness(plain, rival) - likeness(plain, 'en')) / plain.length;
  return lead <= (foreign.every((word) => LOANWORD.test(word)) ? LEAD.loanword : LEAD.other);
}

/** Whether a keyboard is of any use for these words, as the Greek one is not for Hebrew. */
export function suits(table: LetterTable, words: string[]): boolean {
  const letters = sampleOf(words).join('').match(LETTERS) ?? [];
  const known = lettersOf(table);
  return letters.filter((letter) => known.includes(lower('und', letter))).length >= letters.length / 4;
}

/** The first of the items with the highest score. */
export function best<T>(items: T[], score: (item: T) => number): T {
  return items.map((item) => ({ item, score: score(item) })).reduce((a, b) => (b.score > a.score ? b : a)).item;
}

function hasLettersOf(language: string, word: string): boolean {
  const letters = lettersIn(language);
  return (word.match(LETTERS) ?? []).every((letter) => letters.has(lower('und', letter)));
}
