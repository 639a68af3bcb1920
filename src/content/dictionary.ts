import text from '../../assets/dictionary/en.txt?raw';

/** Everyday English words of 4 to 12 letters, in lower case. Kept apart they would take four times the memory. */
export function dictionaryWords(): string[] {
  return text.match(/.+/g) ?? [];
}
