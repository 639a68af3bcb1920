import type { ArcadeGame } from '../core/arcade';
import type { DailyGame } from '../core/daily';
import type { Entry, Level } from '../core/deck';
import type { Game } from '../core/game';
import type { RankedGame, StreakGame } from '../core/streak';
import type { ClassGame, MatchGame } from '../core/teams';
import type { PictureName } from '../pictures';

export interface PlayGame extends RankedGame {
  mode: 'play';
  /** The settings that dealt it. Until the first guess, other settings deal another word. */
  dealtBy: string;
}

export interface EvilGame extends Game {
  mode: 'evil';
  /** How many words still fit. */
  left: number;
}

export interface ListGame extends StreakGame {
  mode: 'list';
  list: string;
  /** The list came in a link and has not been kept. */
  visiting: boolean;
}

/** A game may bring its own picture: a link's, or the classroom's. */
export type AnyGame = (PlayGame | ArcadeGame | DailyGame | EvilGame | ListGame | MatchGame | ClassGame) & {
  picture?: PictureName;
};

/** What each mode needs to be told in order to start. */
export type Start =
  | { mode: 'play' }
  | { mode: 'daily' }
  | { mode: 'arcade'; relaxed: boolean }
  | { mode: 'evil'; level: Level }
  | { mode: 'list'; list: string }
  | { mode: 'match'; entry?: Entry; anew?: boolean }
  | { mode: 'class'; list?: string; teams?: number; picture?: PictureName };

/** The slot that a game is kept in. `language` is that of its words. */
export function slotOf(game: Start, language?: string): string {
  switch (game.mode) {
    case 'arcade':
      return game.relaxed ? 'relaxed' : 'arcade';
    case 'daily':
      return `daily-${language}`;
    case 'evil':
      return `evil-${game.level}`;
    case 'list':
      return `list-${game.list}`;
    default:
      return game.mode;
  }
}
