import type { Language } from '../../src/content/languages';
import { tidy } from '../../src/core/alphabet';
import { CONCEPTS, type Concept } from './concepts';
import { languageWords, packageJson } from './files';

interface Annotation {
  /** Search keywords. */
  default: string[];
  /** The one name that a screen reader speaks. */
  tts: [string];
}

type Annotations = { annotations: { annotations: Record<string, Annotation> } };

const ONE_WORD = /^\p{L}[\p{L}’-]{1,14}\p{L}$/u;
/** CLDR names the pictures of the other categories as faces, key caps and squares, and not as what they stand for. */
const THINGS = 'animals food nature weather home clothes music school sports transport places fantasy body jobs'.split(
  ' ',
);

/** Evens out a CLDR name: no aside in brackets, no spaced dash, and an apostrophe that is not classed as a letter. */
export function plainName(name: string): string {
  return tidy(name)
    .replace(/ ?\(.*\)/, '')
    .replace(/ [-–—] /, '-')
    .replace(/[ʼ']/g, '’');
}

/** The things that are fair to guess from their pictures, by CLDR's name or the word that `data/names` picks instead. */
export function nouns(language: Language): { concept: Concept; word: string }[] {
  const edits = languageWords('names', language);
  const picks = new Map(edits.map((edit) => edit.split('=') as [string, string]));
  const named = CONCEPTS.filter(({ emoji, category }) => emoji && THINGS.includes(category))
    .filter(({ emoji }) => !edits.includes(emoji))
    .map((concept) => ({ concept, word: nameOf(annotation(concept.emoji, language), picks.get(concept.emoji)) }));
  return named.filter(({ word }) => ONE_WORD.test(word));
}

export function annotation(emoji: string, language: Language): Annotation {
  const file = packageJson<Annotations>(`cldr-annotations-full/annotations/${language}/annotations.json`);
  // CLDR's keys lack the selector that asks for a colour picture.
  const found = file.annotations.annotations[emoji.replaceAll('\uFE0F', '')];
  if (!found) throw new Error(`CLDR has no name for ${emoji} in ${language}`);
  return found;
}

/** A pick must be CLDR's own wording, so that every spelling has been through its translators. */
function nameOf({ default: keywords, tts: [name] }: Annotation, pick: string | undefined): string {
  if (pick === undefined) return plainName(name);
  const offered = ` ${[name, ...keywords].map(plainName).join(' ').replaceAll(',', '')} `;
  if (!offered.includes(` ${pick} `)) throw new Error(`CLDR does not offer "${pick}" for "${name}":${offered}`);
  return pick;
}
