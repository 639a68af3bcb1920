import type { Boxes, Frame } from '../app/present/frame';
import type { AppEvent } from '../app/state';

/** What the scenes are given. They read it, and never change the game. */
export interface Stage {
  /** Always the latest layout, in CSS pixels. Objects read it as they paint, so a resize needs no more than a frame. */
  boxes: Boxes;
  /** True when the player has asked for less motion. */
  still: boolean;
  /** The key last pressed, from -1 at the left of the keyboard to 1 at the right. */
  glance: number;
  /** Set by whatever changes the look. A frame without it is not painted. */
  changed: boolean;
}

/** One change of the game, as a scene receives it. `before` is absent when there is nothing to animate from. */
export interface Cue {
  frame: Frame;
  before: Frame | undefined;
  events: AppEvent[];
}
