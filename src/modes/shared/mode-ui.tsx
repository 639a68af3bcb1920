import type { ComponentType } from 'preact';
import type { Messages } from '../../content/messages/en';
import type { IconName } from '../../ui/kit/Icon';
import type { Start } from '..';

type GamePart<G> = ComponentType<{ game: G }>;

/** What a mode adds to the page. Every part may be left out. */
export interface ModeUi<G> {
  /** Its button on the menu, which starts the mode or opens its dialog. */
  menu?: { icon: IconName; name(t: Messages): string } & (
    | { start: Start }
    | { Dialog: ComponentType<{ onClose(): void }> }
  );
  /** Its button under My lists. */
  lists?: { name(t: Messages): string; Dialog: ComponentType<{ onClose(): void }> };
  /** What the menu says to lead back to a game that others are waiting for, such as a lesson or homework. */
  waiting?(game: G, t: Messages): string | undefined;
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
