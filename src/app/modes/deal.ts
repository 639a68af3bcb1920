import { explain } from '../../content/clues';
import { alphabetFor } from '../../content/languages';
import { inCategory, type Pack } from '../../content/words';
import { draw, type Level, UNRATED } from '../../core/deck';
import type { Game } from '../../core/game';
import { newRound } from '../../core/round';
import type { Rules } from '../../core/rules';
import type { AnyGame } from '../games';
import type { AppState } from '../state';
import type { OwnList } from '../storage/lists';
import type { World } from '../world';

export interface Dealt<G extends Game = AnyGame> {
  game: G;
  seen?: AppState['seen'];
}

export function wordsIn({ pack, missed, settings }: AppState, category: string): Pack {
  if (category !== 'practise') return inCategory(pack, category);
  const words = new Set(missed[settings.language]);
  return pack.filter(({ word }) => words.has(word));
}

/** The chosen category, or all words where the language lacks it or nothing is left to practise. */
export function chosenCategory(state: AppState): string {
  return wordsIn(state, state.settings.category).length > 0 ? state.settings.category : 'all';
}

export async function fromPack(
  state: AppState,
  world: World,
  category: string,
  level: Level,
  rules: Rules,
): Promise<Dealt<Game>> {
  const { language, locale, strict } = state.settings;
  const unrated = UNRATED.includes(category);
  const words = wordsIn(state, category).filter((entry) => unrated || entry.level === level);
  // A deck of their own keeps these few words from coming round early in the big packs.
  const deck = unrated ? `${language}-${category}` : language;
  const { entry, seen } = draw(words, state.seen[deck] ?? [], world.random);
  const round = newRound(entry.word, alphabetFor(language, strict), rules);
  return {
    game: { id: world.newId(), round, level, category: entry.category, ...(await explain(entry, language, locale)) },
    seen: { ...state.seen, [deck]: seen },
  };
}

export async function fromList(state: AppState, world: World, list: OwnList): Promise<Dealt<Game>> {
  const { alphabetForWords } = await import('../../lists/entries/alphabet');
  const deck = `list-${list.id}`;
  const { entry, seen } = draw(list.entries, state.seen[deck] ?? [], world.random);
  const dealt = new Set(seen);
  const alphabet = alphabetForWords(
    list.entries.map(({ word }) => word),
    list.language,
    list.strict,
  );
  const round = newRound(entry.word, alphabet, list.rules ?? state.settings.rules);
  return {
    game: {
      id: world.newId(),
      round,
      level: 'easy',
      clue: entry.clue,
      meaning: entry.clue,
      last: list.entries.every(({ word }) => dealt.has(word)),
    },
    seen: { ...state.seen, [deck]: seen },
  };
}
