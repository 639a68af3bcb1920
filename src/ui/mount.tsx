import { render } from 'preact';
import { announcement, note } from '../app/announce';
import type { App } from '../app/app';
import { type Frame, frameOf } from '../app/frame';
import type { GameEvent, State } from '../app/state';
import { UiContext } from './context';
import { listenToKeys } from './keys';
import { Page } from './Page';

/** Draws the page from the state, at once on every change, so that a key is marked in the frame of its press. */
export function mountPage(app: App, root: HTMLElement): void {
  const live = document.getElementById('announcer');
  const say = (text: string): void => {
    // A new node is announced even where its text is the same as the last one's.
    live?.replaceChildren(Object.assign(document.createElement('p'), { textContent: text }));
  };
  let notes = 0;

  const draw = (state: State, events: GameEvent[]): void => {
    const frame = frameOf(state);
    const text = note(state, events);
    render(
      <UiContext.Provider value={{ app, state, frame, t: state.messages, dispatch: app.dispatch, say }}>
        <Page note={text ? { text, id: ++notes } : undefined} />
      </UiContext.Provider>,
      root,
    );
    label(frame);
    const said = announcement(state, frame, events);
    if (said) say(said);
    else if (!frame.round) live?.replaceChildren();
  };

  draw(app.state, []);
  app.subscribe((state, events) => {
    draw(state, events);
    // When the control that had the focus has gone, the screen's main one takes it.
    if (document.activeElement === document.body)
      root.querySelector<HTMLElement>('[data-main]')?.focus({ preventScroll: true });
  });
  listenToKeys(app);
}

/** The stable names that tests and scripts read. */
function label({ screen, round }: Frame): void {
  const { dataset } = document.body;
  const values = { screen, lives: round && String(round.view.lives), pattern: round?.view.pattern };
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) delete dataset[name];
    else if (dataset[name] !== value) dataset[name] = value;
  }
}
