import text from '../../assets/dictionary/en.txt?raw';

/** Everyday English words of 4 to 12 letters, in lower case. */
export const DICTIONARY: string[] = text.match(/.+/g) ?? [];
