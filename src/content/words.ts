import { type Entry, LEVELS, type Level } from '../core/deck';
import { CODER_WORDS } from '../core/rules';

interface PackEntry extends Entry {
  clue: string;
  category: string;
  level: Level;
}

/** Every shipped word of one language. */
export type Pack = PackEntry[];

/** A pack as it travels: for each category, one text per level, with a word, a tab and a clue on each line. */
export type Packed = Record<string, string[]>;

export function unpack(packed: Packed): Pack {
  return Object.entries(packed).flatMap(([category, texts]) =>
    LEVELS.flatMap((level, index) =>
      (texts[index]?.match(/.+/g) ?? []).map((line) => {
        const [word = '', clue = ''] = line.split('\t');
        return { word, clue, category, level };
      }),
    ),
  );
}

export function categoriesOf(pack: Pack): string[] {
  return [...new Set(pack.map((entry) => entry.category))];
}

/** The entries of one category. `all` and `coder` (the four words of that rule set) are categories too. */
export function inCategory(pack: Pack, category: string): Pack {
  if (category === 'all') return pack;
  if (category !== 'coder') return pack.filter((entry) => entry.category === category);
  return pack.filter((entry) => entry.category === 'programming' && CODER_WORDS.includes(entry.word.toLowerCase()));
}
