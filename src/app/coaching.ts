import { type Game, type Help, isWon, shownClue } from '../core/game';
import { costsLife, eventsOf, wordOf } from '../core/round';
import { type Review, review } from '../core/solver/coach';
import { lexiconOf } from '../core/solver/lexicon';
import type { AnyGame, Candidates } from './contract';
import { modeOf } from './loader';
import type { AppState } from './state';
import { contextOf, type World } from './world';

export interface Coaching extends Review {
  /** The list that the odds were counted in. */
  list: string;
  size: number;
  secret: boolean;
  dodging: Candidates['dodging'];
}

/** Reviews a round against the words that a player could have taken it to be among, where its mode has any. */
export async function coach(state: AppState, game: AnyGame, world: World): Promise<Coaching | undefined> {
  const mode = modeOf(state, game);
  // Such a word was not found by the odds of its letters.
  if (clueGaveAway(game, mode.help(game))) return undefined;
  const source = await mode.candidates?.(game, contextOf(state, world), state.messages);
  if (!source) return undefined;
  const [word, { alphabet }] = [wordOf(game.round), game.round];
  const words = source.words.includes(word) ? source.words : [...source.words, word];
  const lexicon = lexiconOf(
    words.filter((other) => other.length === word.length),
    alphabet,
  );
  return {
    ...review(game.round, lexicon, Boolean(source.dodging)),
    list: source.name,
    size: words.length,
    secret: Boolean(source.secret),
    dodging: source.dodging,
  };
}

/** Whether a word was won without a miss from the moment that its clue was seen. */
function clueGaveAway(game: Game, help: Help): boolean {
  const events = eventsOf(game.round);
  const sinceClue = events.slice(events.findIndex(({ type }) => type === 'clue') + 1);
  return isWon(game) && Boolean(shownClue(game, help)) && !sinceClue.some(costsLife);
}
