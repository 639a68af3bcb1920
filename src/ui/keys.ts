import type { App } from '../app/app';
import { mainStart } from '../app/loader';
import { type Action, type AppState, gameOf, isPaused, screenOf, wayBack } from '../app/state';
import { underWay } from '../core/game';

/** The one listener for a physical keyboard. */
export function listenToKeys(app: App): void {
  addEventListener('keydown', (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (
      event.isComposing ||
      event.defaultPrevented ||
      target.closest('input:not(.guesses), textarea, select') ||
      document.querySelector('dialog[open]')
    )
      return;
    if (event.repeat) {
      // A held Enter would otherwise press the button that the next screen focuses.
      if (event.key === 'Enter') event.preventDefault();
      return;
    }
    if (isShortcut(event) || (event.key === 'Enter' && target.closest('button, a, summary'))) return;
    const action = actionFor(event.key, app.state);
    if (!action) return;
    event.preventDefault();
    void app.dispatch(action);
  });
}

/** AltGr (which Windows reports as Control and Alt) and the Mac's Option key type letters such as ł and ß. */
export function isShortcut(event: KeyboardEvent): boolean {
  if (event.metaKey) return true;
  if (event.getModifierState('AltGraph')) return false;
  const optionLetter =
    /^(?![a-z])\p{Script=Latin}$/iu.test(event.key) && (event.ctrlKey || /Mac|iP/.test(navigator.platform));
  return event.altKey ? !optionLetter : event.ctrlKey;
}

function actionFor(key: string, state: AppState): Action | undefined {
  // A letter is sent on whatever the screen, because a round may be about to open. Spaces and marks are open from the
  // start, so a phrase can be typed out as it is written.
  if ((state.draft ? /^\p{L}$/u : /^[\p{L}\p{N}]$/u).test(key)) return { type: 'letter', key };
  const screen = screenOf(state);
  const start = mainStart(state, state.player);
  // Escape on the menu calls off a mode that is still loading.
  if (screen === 'menu' && key !== 'Escape') return key === 'Enter' && start ? { type: 'open', start } : undefined;
  if (!gameOf(state)) return key === 'Escape' ? { type: 'menu' } : undefined;
  if (isPaused(state) && key === 'Enter') return { type: 'clock', command: 'resume' };
  if (key === 'Escape' && !state.draft && state.clockReadAt !== undefined) return { type: 'clock', command: 'pause' };
  if (key === 'Escape') return state.draft ? { type: 'draft', edit: 'cancel' } : wayBack(state);
  if (screen === 'over') return key === 'Enter' ? { type: 'next' } : undefined;
  // In a timed run the next word comes by itself, and an Enter that was meant to call it must not start a solve.
  if (key === 'Enter' && !state.draft && state.clockReadAt !== undefined && !underWay(gameOf(state))) return undefined;
  if (key === 'Enter') return { type: 'draft', edit: state.draft ? 'submit' : 'start' };
  if (key === 'Backspace') return { type: 'draft', edit: 'erase' };
  return undefined;
}

/** For `mousedown`: a click leaves the focus where it is, so that a later Enter does not press the control again. */
export function leaveFocus(event: MouseEvent): void {
  event.preventDefault();
  // In a frame, that would also leave the keyboard with the page around the game.
  if (!document.hasFocus()) window.focus();
}
