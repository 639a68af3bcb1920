import { type Alphabet, keyOf, tidy } from '../core/alphabet';
import { hiddenKeys, type Round, stateOf } from '../core/round';
import type { Twist } from './twist';

const ALLOWED = 2;
const VOWEL = /^[aeiouyæøœıəаеиоуыэюяіїєәөұүαεηιουωաեէըիոօაეიოუ]/;

/** Only two vowels may be guessed. The others open by themselves once nothing else is missing. */
export const twoVowels: Twist = {
  bars,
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

function vowelsOf({ keys }: Alphabet): string[] {
  // Й and Ў are consonants, though they are written as vowels with a mark.
  return [...keys].filter((key) => VOWEL.test(key.normalize('NFD')) && !'йў'.includes(key));
}
