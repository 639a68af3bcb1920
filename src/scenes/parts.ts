import type Phaser from 'phaser';
import type { Frame } from '../app/present/frame';
import type { Display, SceneData } from './display';

/** What the director needs of a scene. */
export interface ScreenScene extends Phaser.Scene {
  /** Takes a change that leaves the same round on the same screen. */
  react(data: SceneData): void;
  /** Fits what it shows to the boxes. */
  layOut(): void;
}

/** A mode's objects in the scene of its round. They lie over the sign and under the figure. */
export interface Layer {
  show(frame: Frame): void;
  layOut?(): void;
}

/** What a mode adds to the canvas. */
export interface SceneParts {
  Layer?: new (scene: Phaser.Scene, display: Display) => Layer;
  /** Paints a screen of the mode's own. It must take that screen's name for its key. */
  Screen?: new (
    name: string,
    display: Display,
  ) => ScreenScene;
}
