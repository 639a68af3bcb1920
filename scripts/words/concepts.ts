import { readRows } from './files';

/** Something that every language has a word for. */
export interface Concept {
  /** Its English word, with the sense in brackets where that has several. */
  id: string;
  english: string;
  category: string;
  emoji: string;
  /** A child of five knows it from its picture. */
  inFirstWords: boolean;
}

export const CONCEPTS: Concept[] = readRows('concepts.txt').map(([id = '', category = '', emoji = '', first]) => ({
  id,
  english: id.replace(/ \(.*/, ''),
  category,
  emoji,
  inFirstWords: first === 'first',
}));

/** The concept that an English entry stands for. A word with several senses must also be in the concept's category. */
export function conceptOf(word: string, category: string): Concept | undefined {
  return CONCEPTS.find(
    ({ id, english, category: own }) =>
      english.toLowerCase() === word.toLowerCase() && (id === english || own === category),
  );
}
