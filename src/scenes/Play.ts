import Phaser from 'phaser';
import { Cast } from './cast';
import type { Cue, Stage } from './stage';

export class Play extends Phaser.Scene {
  private cast!: Cast;

  constructor(private readonly stage: Stage) {
    super('play');
  }

  create({ frame, before }: Cue): void {
    this.cast = new Cast(this, this.stage);
    this.cast.show(frame, before);
    if (!before) return;
    this.cast.tiles.dropIn(500);
    this.cast.puppet.enter();
  }

  react({ frame, before, events }: Cue): void {
    const { cast } = this;
    const { round } = frame;
    if (!round || !before?.round) return;
    if (frame.picture !== before.picture) cast.puppet.show(frame);
    cast.openTiles(frame);
    cast.hud.advance(round);
    if (round.view.lives !== before.round.view.lives) cast.landscape.show(frame, 900);
    for (const { type } of events) {
      if (type === 'hit' || type === 'hinted') cast.perform('hit', frame);
      if (type === 'refused' || type === 'wrong-word') cast.tiles.shake();
      if (type === 'miss' || type === 'repeat' || type === 'wrong-word') {
        cast.perform('miss', frame);
        cast.jolt(round.view.lives);
      }
    }
  }
}
