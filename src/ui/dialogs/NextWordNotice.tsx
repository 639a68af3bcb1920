import type { JSX } from 'preact';
import { modeOf } from '../../app/loader';
import { heldFor } from '../../app/state';
import { contextOf } from '../../app/world';
import { underWay } from '../../core/game';
import { type Ui, useUi } from '../context';

/** What the menu's main button would throw away under the present settings. Changing them back still saves it. */
export function warningOf({ app, state, t }: Ui): string | undefined {
  const held = heldFor(state);
  return held && modeOf(state, held).warning?.(held, contextOf(state, app.world), t);
}

/** For the foot of a dialog, where it stays in view while the rest scrolls. */
export function NextWordNotice(): JSX.Element {
  const ui = useUi();
  const warning = warningOf(ui);
  return (
    <p class={warning ? 'problem' : 'hint'} role="status">
      {warning ?? (underWay(heldFor(ui.state)) && ui.t.fromNextWord)}
    </p>
  );
}
