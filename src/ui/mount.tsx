import { render } from 'preact';
import type { App } from '../app/app';
import { faultOf } from '../app/faults';
import { announcement, feedback } from '../app/present/announce';
import { type Frame, frameOf } from '../app/present/frame';
import type { SettingsChange } from '../app/settings';
import type { AppEvent, AppState } from '../app/state';
import { beBusy } from './busy';
import { UiContext } from './context';
import { guardDoubleTaps } from './double-taps';
import { HAND_OVER_MS, keepFocus } from './focus';
import { listenToKeys } from './keys';
import { Page } from './screens/Page';
import type { Feedback } from './screens/PlayPanel';

/** After a guess, the first frame marks its key, the second moves the canvas, and the rest of the page follows in this one. */
const PAGE_FRAME = 3;

/** Draws the page from the state on every change. */
export function mountPage(app: App, root: HTMLElement): void {
  const live = document.getElementById('announcer');
  let waiting = 0;
  const say = (text: string): void => {
    clearTimeout(waiting);
    // A new node is announced even where its text is the same as the last one's.
    live?.replaceChildren(Object.assign(live.ownerDocument.createElement('p'), { textContent: text }));
  };
  let isHandingOver = (): boolean => false;
  const sayOnceFocused = (text: string): void => {
    waiting = window.setTimeout(() => (isHandingOver() ? sayOnceFocused : say)(text), HAND_OVER_MS);
  };
  const dispatch: App['dispatch'] = (action) => app.dispatch(action).finally(beBusy());
  const set = (change: SettingsChange): void => void dispatch({ type: 'settings', change });
  const fail = (error: unknown): void => void app.dispatch({ type: 'fault', fault: faultOf(error) });
  let shown: Feedback | undefined;
  let feedbacks = 0;

  let behind = 0;
  /** Announces the guess that the page is behind with. */
  let announceGuess: (() => void) | undefined;
  const catchUp = (): void => {
    announceGuess?.();
    cancelAnimationFrame(behind);
    behind = 0;
    const { state } = app;
    render(
      <UiContext.Provider value={{ app, state, frame: frameOf(state), t: state.messages, dispatch, set, say, fail }}>
        <Page feedback={shown} />
      </UiContext.Provider>,
      root,
    );
  };
  const catchUpIn = (frames: number): void => {
    behind = requestAnimationFrame(() => (frames > 1 ? catchUpIn(frames - 1) : catchUp()));
  };

  const draw = (state: AppState, events: AppEvent[]): void => {
    const frame = frameOf(state);
    const text = feedback(state, events);
    // A game's clock must not wipe a feedback that is still being read.
    if (events.some(({ type }) => type !== 'hurry')) shown = text ? { text, id: ++feedbacks } : undefined;
    if (markedKey(root, frame, events)) {
      announceGuess?.();
      announceGuess = () => {
        announceGuess = undefined;
        say(announcement(state, frame, events) ?? '');
      };
      if (!behind) catchUpIn(PAGE_FRAME);
      label(frame);
      return;
    }
    catchUp();
    const moved = document.body.dataset.screen !== frame.screen || events[0]?.type === 'player';
    label(frame);
    if (document.documentElement.lang !== state.settings.locale) document.documentElement.lang = state.settings.locale;
    const said = announcement(state, frame, events);
    if (moved) {
      // A move of the focus cuts speech short, so a new screen is announced after it.
      live?.replaceChildren();
      clearTimeout(waiting);
      if (said) sayOnceFocused(said);
    } else if (said) say(said);
  };

  draw(app.state, []);
  app.subscribe(draw);
  isHandingOver = keepFocus(root);
  listenToKeys(app);
  guardDoubleTaps();
}

/** Marks the key of a guess, and tells whether that is all that the page must show at once. The canvas shows the rest. */
function markedKey(root: HTMLElement, { screen, round }: Frame, [event]: AppEvent[]): boolean {
  if (event?.type !== 'hit' && event?.type !== 'miss') return false;
  if (screen !== 'play' || !document.body.classList.contains('painted')) return false;
  const [key, verdict] = [root.querySelector(`[data-key="${event.key}"]`), round?.view.verdicts[event.key]];
  if (!key || !verdict) return false;
  key.setAttribute('data-verdict', verdict);
  return true;
}

/** The stable names that tests and scripts read. */
function label({ screen, round }: Frame): void {
  const { dataset } = document.body;
  const values = {
    screen,
    lives: round && String(round.view.lives),
    pattern: round?.typed && screen === 'play' ? '' : round?.view.pattern,
  };
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) delete dataset[name];
    else if (dataset[name] !== value) dataset[name] = value;
  }
}
