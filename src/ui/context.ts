import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { App } from '../app/app';
import type { Frame } from '../app/present/frame';
import type { SettingsChange } from '../app/settings';
import type { AppState } from '../app/state';
import type { Messages } from '../content/messages/en';

export interface Ui {
  app: App;
  state: AppState;
  frame: Frame;
  t: Messages;
  dispatch: App['dispatch'];
  set(change: SettingsChange): void;
  /** Tells the player of an error. */
  fail(error: unknown): void;
  /** Says something to a screen reader. */
  say(text: string): void;
}

export const UiContext = createContext<Ui | undefined>(undefined);

export function useUi(): Ui {
  const ui = useContext(UiContext);
  if (!ui) throw new Error('The page is not mounted');
  return ui;
}
