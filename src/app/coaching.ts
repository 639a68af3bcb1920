import { isLanguage } from '../content/languages';
import { loadPack } from '../content/packs';
import { inCategory } from '../content/words';
import { type Review, review } from '../core/solver/coach';
import { lexiconOf } from '../core/solver/lexicon';
import type { AnyGame } from './games';
import { categoryName } from './present/wording';
import type { AppState } from './state';
import { loadList } from './storage/lists';
import type { World } from './world';

export interface Coaching extends Review {
  /** The list that the odds were counted in. */
  list: string;
  size: number;
}

/** Reviews a round against the list that the player knew the word to be from. A typed secret has none. */
export async function coach(state: AppState, game: AnyGame, world: World): Promise<Coaching | undefined> {
  const source = await sourceOf(state, game, world);
  if (!source) return undefined;
  const { word, alphabet } = game.round;
  const words = source.words.includes(word) ? source.words : [...source.words, word];
  const lexicon = lexiconOf(
    words.filter((other) => other.length === word.length),
    alphabet,
  );
  return { ...review(game.round, lexicon), list: source.name, size: words.length };
}

async function sourceOf(
  { messages: t }: AppState,
  game: AnyGame,
  world: World,
): Promise<{ name: string; words: string[] } | undefined> {
  const { language } = game.round.alphabet;
  if (game.mode === 'evil') return { name: t.dictionary, words: (await import('./evil-engine')).WORDS };
  if (game.mode === 'list') {
    const { name, entries } = await loadList(world.saves, game.list);
    return entries.length > 1 ? { name, words: entries.map(({ word }) => word) } : undefined;
  }
  if (game.mode === 'class' || !game.category || !isLanguage(language)) return undefined;
  return {
    name: categoryName(t, game.category),
    words: inCategory(await loadPack(language), game.category).map(({ word }) => word),
  };
}
