import { cuss as en } from 'cuss';
import { cuss as es } from 'cuss/es';
import { cuss as fr } from 'cuss/fr';
import { cuss as it } from 'cuss/it';
import { cuss as pt } from 'cuss/pt';
import { isLanguage, type Language } from '../../src/content/languages';
import { tidy } from '../../src/core/alphabet';
import { languageWords, packageJson } from './files';
import { inflections } from './inflect';

interface Screen {
  /** Every inflection of every listed word or phrase. */
  banned: Set<string>;
  /** Any word that starts with one of these is refused. */
  stems: string[];
  allowed: Set<string>;
}

const RATINGS: Partial<Record<Language, Record<string, number>>> = { en, es, fr, it, pt };
const SURELY_PROFANE = 2;
const LONGEST_PHRASE = 4;
const screens = new Map<Language, Screen>();

/** The first word or phrase of a text that a child should not be shown, in lower case. */
export function offence(text: string, language: string): string | undefined {
  if (!isLanguage(language)) throw new RangeError(`There is no screen for the language "${language}"`);
  const screen = screens.get(language) ?? buildScreen(language);
  screens.set(language, screen);
  const words = wordsOf(text, language);
  return words.flatMap((_, start) => phrasesAt(words, start)).find((phrase) => refuses(screen, phrase));
}

function refuses({ allowed, banned, stems }: Screen, phrase: string): boolean {
  if (allowed.has(phrase)) return false;
  return banned.has(phrase) || (!phrase.includes(' ') && stems.some((stem) => phrase.startsWith(stem)));
}

function phrasesAt(words: string[], start: number): string[] {
  const run = words.slice(start, start + LONGEST_PHRASE);
  return run.map((_, last) => run.slice(0, last + 1).join(' '));
}

function wordsOf(text: string, language: Language): string[] {
  const lower = tidy(text).toLocaleLowerCase(language);
  // Greek moves its accent as it inflects, and Russian may leave the dots off ё.
  const plain = language === 'el' ? lower.normalize('NFD').replace(/\p{M}/gu, '') : lower.replaceAll('ё', 'е');
  return plain.replaceAll('ς', 'σ').match(/[\p{L}\p{N}]+/gu) ?? [];
}

function buildScreen(language: Language): Screen {
  const plain = (text: string): string => wordsOf(text, language).join(' ');
  const allowed = new Set(languageWords('allow', language).map(plain));
  const denied = languageWords('deny', language);
  const listed = [...published(language), ...denied.filter((word) => !word.endsWith('*'))].map(plain);
  const roots = listed.filter((word) => word !== '' && !allowed.has(word));
  const stems = denied.filter((word) => word.endsWith('*')).map(plain);
  if (roots.length + stems.length === 0) throw new RangeError(`No list screens "${language}": write its deny list`);
  return {
    banned: new Set(roots.flatMap((root) => inflections(root, language))),
    stems,
    allowed,
  };
}

function published(language: Language): string[] {
  const naughty = packageJson<Record<string, string[]>>('naughty-words')[language] ?? [];
  const rated = Object.entries(RATINGS[language] ?? {}).filter(([, rating]) => rating === SURELY_PROFANE);
  return [...naughty, ...rated.map(([word]) => word)];
}
