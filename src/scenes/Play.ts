import Phaser from 'phaser';
import { Cast } from './cast';
import type { Cue, Stage } from './stage';

export class Play extends Phaser.Scene {
  private cast!: Cast;

  constructor(private readonly stage: Stage) {
    super('play');
  }

  create({ frame, before }: Cue): void {
    const cast = new Cast(this, this.stage);
    this.cast = cast;
    cast.show(frame, before);
    if (!before) return;
    cast.tiles.dropIn(500);
    cast.puppet.enter();
    if (frame.round?.banner) cast.bursts.pop(frame.round.banner, cast.puppet.place([48, 68]), 17, 150);
  }

  react({ frame, before, events }: Cue): void {
    const { cast } = this;
    const { round } = frame;
    if (!round || !before?.round) return;
    // A pause, its end, an undo and another tab's move are shown at once, without animation.
    if (
      frame.picture !== before.picture ||
      events.some(({ type }) => ['opened', 'paused', 'followed'].includes(type))
    ) {
      cast.show(frame, before);
      return;
    }
    const [opened] = cast.openTiles(frame);
    const gained = (round.points ?? 0) - (before.round.points ?? 0);
    if (opened && gained > 0) cast.bursts.pop(`+${gained}`, [opened[0], opened[1] - this.stage.boxes.rem * 2.2], 8);
    cast.count(round);
    if (round.view.lives !== before.round.view.lives) cast.landscape.show(frame, 900);
    for (const { type } of events) {
      if (type === 'hit' || type === 'hinted' || type === 'swept') cast.perform('hit', frame);
      if (type === 'refused' || type === 'wrong-word' || type === 'unfinished') cast.tiles.shake();
      if (type === 'miss' || type === 'repeat' || type === 'wrong-word') {
        cast.perform('miss', frame);
        cast.jolt(round.view.lives);
      }
    }
  }
}
