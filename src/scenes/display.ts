import type { Boxes, Frame } from '../app/present/frame';
import type { AppEvent } from '../app/state';

/** What the scenes know of the page that they are drawn on. The director keeps it up to date. */
export interface Display {
  /** The latest layout, in CSS pixels, which are the units of every scene. */
  boxes: Boxes;
  /** Canvas pixels to a CSS pixel. */
  ratio: number;
  reducedMotion: boolean;
  /** The key last pressed, from -1 at the left of the keyboard to 1 at the right. */
  glance: number;
  /** Has a frame painted, for a change that no tween brings about. */
  wake(): void;
}

/** One change of the game, as a scene receives it. `before` is absent when there is nothing to animate from. */
export interface SceneData {
  frame: Frame;
  before: Frame | undefined;
  events: AppEvent[];
}
