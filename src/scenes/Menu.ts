import { dressed } from '../pictures/dressed';
import { BaseScene } from './BaseScene';
import type { Display, SceneData } from './display';

export class Menu extends BaseScene {
  constructor(display: Display) {
    super('menu', display);
  }

  create({ frame, before }: SceneData): void {
    this.show(frame, before);
    this.tiles.dropIn(1100);
    this.animate('menu', frame);
  }

  react({ frame, before }: SceneData): void {
    if (before && dressed(frame) === dressed(before)) return;
    this.show(frame);
    this.animate('menu', frame);
  }
}
