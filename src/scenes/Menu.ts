import Phaser from 'phaser';
import { Cast } from './cast';
import type { Cue, Stage } from './stage';

export class Menu extends Phaser.Scene {
  private cast!: Cast;

  constructor(private readonly stage: Stage) {
    super('menu');
  }

  create({ frame, before }: Cue): void {
    this.cast = new Cast(this, this.stage);
    this.cast.show(frame, before);
    this.cast.tiles.dropIn(1100);
    this.cast.perform('menu', frame);
  }

  react({ frame, before }: Cue): void {
    if (frame.picture === before?.picture) return;
    this.cast.show(frame);
    this.cast.perform('menu', frame);
  }
}
