import type { ComponentType } from 'preact';
import type { Messages } from '../../content/messages/en';
import type { Ui } from '../../ui/context';
import type { Badge } from '../../ui/kit/Button';
import type { IconName } from '../../ui/kit/Icon';
import type { Start } from '..';
import type { MapView } from '../mode';

type GamePart<G> = ComponentType<{ game: G }>;

export type MenuEntry = {
  icon: IconName;
  name(t: Messages): string;
  /** It stands beside Play. */
  large?: boolean;
  /** What the menu remembers of the player: a sign or two, and the same in words. */
  badge?(ui: Ui): Badge | undefined;
} & ({ start: Start } | { slot: string } | { Dialog: ComponentType<{ onClose(): void }> });

/** What a mode adds to the page. Every part may be left out. */
export interface ModeUi<G> {
  /** Its button on the menu, which starts the mode, or opens its map or its dialog. */
  menu?: MenuEntry;
  /** Its button under My lists. */
  lists?: { name(t: Messages): string; Dialog: ComponentType<{ onClose(): void }> };
  /** What the menu says to lead back to a game that others are waiting for, such as a lesson or homework. */
  waiting?(game: G, t: Messages): string | undefined;
  /** The controls of its map. */
  MapPanel?: ComponentType<{ map: MapView }>;
  /** Lies over the keys. */
  OnKeys?: GamePart<G>;
  /** Beside the clue. */
  Prompt?: GamePart<G>;
  /** In the top line, beside the way back. */
  Corner?: GamePart<G>;
  /** Under the keys, before Solve. */
  Tools?: GamePart<G>;
  /** After the round, under the word. */
  Summary?: GamePart<G>;
  /** The buttons after the round. By default, Menu and Next word. */
  Actions?: GamePart<G>;
}
