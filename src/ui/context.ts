import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { App } from '../app/app';
import type { Frame } from '../app/present/frame';
import type { SettingsChange } from '../app/settings';
import type { AppState } from '../app/state';
import type { Messages } from '../content/messages/en';

/** `T` is the messages of a mode or of homework, which are there once that has loaded. */
export interface Ui<T = object> {
  app: App;
  state: AppState;
  frame: Frame;
  t: Messages & T;
  dispatch: App['dispatch'];
  set(change: SettingsChange): void;
  /** Tells the player of an error. */
  fail(error: unknown): void;
  /** Says something to a screen reader. */
  say(text: string): void;
}

export const UiContext = createContext<Ui | undefined>(undefined);

export function useUi<T = object>(): Ui<T> {
  const ui = useContext(UiContext);
  if (!ui) throw new Error('The page is not mounted');
  return ui as Ui<T>;
}
