import type { ComponentType } from 'preact';
import type { App } from '../app/app';
import type { AnyGame } from '../app/contract';
import type { Modes } from '../app/loader';
import type { Messages } from '../content/messages/en';

type GamePart<G> = ComponentType<{ game: G }>;

/** What a mode adds to the page. `G` is its game, and `T` its own messages. Every part may be left out. */
export interface PageParts<G = AnyGame, T = object> {
  /** What its menu button opens. `about` is whatever the mode put into the action that opened it. */
  Dialog?: ComponentType<{ about?: unknown; onClose(): void }>;
  /** Its ways in, for the dialog of the mode that it is `within`. */
  Starters?: ComponentType;
  /** The controls of its own screens. */
  Screen?: ComponentType;
  /** Opens a link that its card has matched. */
  openLink?(app: App, address: string): Promise<void>;
  /** Whether the player has finished with a link, so that whoever opens it now may be somebody else. */
  isDone?(app: App, address: string): Promise<boolean>;
  /** What the menu says to lead back to a game that others are waiting for. Its card must ask to be loaded then. */
  waiting?(game: G, t: Messages & T): string | undefined;
  /** In the top line, beside the way back. */
  Corner?: GamePart<G>;
  /** In the picture's box, on every screen of its games. */
  OverPicture?: GamePart<G>;
  AboveClue?: GamePart<G>;
  BesideClue?: GamePart<G>;
  UnderClue?: GamePart<G>;
  OverKeys?: GamePart<G>;
  /** Stands for the word, the keys and the tools, where its view says that the word is `typed`. */
  Typing?: ComponentType<{ game: G; onGiveUp(): void }>;
  /** Under the keys, before Solve. */
  Tools?: GamePart<G>;
  /** After the round, under the word. */
  Summary?: GamePart<G>;
  /** The buttons after the round. By default, Menu and Next word. */
  Actions?: GamePart<G>;
  /** The whole menu, where it is the mode of the main button. */
  Home?: ComponentType;
  /** In Settings, in Scores and at the top of the album, once the mode has loaded. */
  InSettings?: ComponentType;
  InScores?: ComponentType;
  InAlbum?: ComponentType;
}

/** None for a mode that has not loaded. */
export function partsOf({ features }: Modes, mode: string | undefined): PageParts {
  return features[mode ?? '']?.page ?? {};
}
