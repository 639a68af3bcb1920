import { type Alphabet, keyOf, tidy } from '../core/alphabet';
import { hiddenKeys, type Round, stateOf } from '../core/round';
import type { Twist } from './twist';

const ALLOWED = 2;
const VOWELS = 'aeiouæøœıəаеиоуыэюяієәөұүαεηιουωաեէըիոօაეიოუ';
/** Letters that are vowels only in these languages. */
const ALSO: Record<string, string[]> = {
  y: ['af', 'cs', 'da', 'de', 'en', 'fi', 'fr', 'is', 'lt', 'nl', 'no', 'pl', 'sk', 'sq', 'sv'],
  ъ: ['bg'],
};

/** Only two vowels may be guessed. The others open by themselves once nothing else is missing. */
export const twoVowels: Twist = {
  bars,
  look: ({ alphabet }) => ({ vowels: vowelsOf(alphabet) }),
  after(round) {
    const [hidden, barred] = [hiddenKeys(stateOf(round)), bars(round)];
    return hidden.every((key) => barred.includes(key)) ? hidden.map((key) => ({ type: 'open', key })) : [];
  },
};

function bars({ alphabet, moves }: Round): string[] {
  const guessed = moves.map((move) => move.type === 'guess' && keyOf(alphabet, tidy(move.key)));
  const vowels = vowelsOf(alphabet);
  return vowels.filter((key) => guessed.includes(key)).length >= ALLOWED ? vowels : [];
}

export function vowelsOf({ keys, language }: Alphabet): string[] {
  const isVowel = (letter: string): boolean => VOWELS.includes(letter) || Boolean(ALSO[letter]?.includes(language));
  // Й and Ў are consonants, though they are written as vowels with a mark.
  return [...keys].filter((key) => isVowel(key.normalize('NFD').charAt(0)) && !'йў'.includes(key));
}
