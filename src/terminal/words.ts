import { languageOf } from '../content/language-tags';
import { alphabetFor, isLanguage, LANGUAGE_CODES } from '../content/languages';
import { loadPack } from '../content/packs';
import { drawShipped, inCategory } from '../content/words';
import type { Alphabet } from '../core/alphabet';
import { draw, type Entry } from '../core/deck';
import type { Random } from '../core/random';
import { CODER_WORDS } from '../core/rules';
import { PROBLEMS, REASONS } from '../lists/english';
import { alphabetForWords, keyless } from '../lists/entries/alphabet';
import { checkWord } from '../lists/entries/word';
import { readListAndWarn } from './list';
import { Complaint } from './output';

interface Words {
  draw(seen: string[], random: Random): { entry: Entry; seen: string[] };
  alphabet: Alphabet;
  givesArticles?: boolean;
}

/** What `play` draws from: the player's own words, or else the rule set's category. */
export async function wordsFor(
  { word, words, language: tag }: { word?: string; words?: string; language?: string },
  category = 'all',
): Promise<Words> {
  const language = tag && languageOf(tag);
  if (tag && !language) throw new Complaint(PROBLEMS['unknown-language']);
  if (word && words) throw new Complaint('Give --word or --words, not both.');
  if (words) {
    const list = await readListAndWarn(words, { language });
    return { ...list, draw: drawFrom(list.entries) };
  }
  if (word) return oneWord(word, language);
  // The pack spells these as names, with capitals, and has them in English alone.
  if (category === 'coder')
    return { draw: drawFrom(CODER_WORDS.map((word) => ({ word }))), alphabet: alphabetFor('en') };
  return shipped(language ?? 'en', category);
}

function drawFrom(entries: Entry[]): Words['draw'] {
  return (seen, random) => draw(entries, seen, random);
}

function oneWord(text: string, language: string | undefined): Words {
  const checked = checkWord(text);
  if (!checked.ok) throw new Complaint(`--word cannot be played. ${REASONS[checked.reason]}`);
  const { word } = checked;
  const alphabet = alphabetForWords([word], language);
  if (keyless(alphabet, [word]).length > 0) throw new Complaint(`--word cannot be played. ${REASONS['no-keyboard']}`);
  return { draw: drawFrom([{ word }]), alphabet };
}

async function shipped(language: string, category: string): Promise<Words> {
  if (!isLanguage(language)) {
    throw new Complaint(`There are no words in "${language}". Choose ${LANGUAGE_CODES.join(', ')}, or give --words.`);
  }
  const words = inCategory(await loadPack(language), category);
  return { draw: (seen, random) => drawShipped(words, seen, random), alphabet: alphabetFor(language) };
}
