import Phaser from 'phaser';
import { Cast } from './cast';
import type { Cue, Stage } from './stage';

export class GameOver extends Phaser.Scene {
  private cast!: Cast;

  constructor(private readonly stage: Stage) {
    super('over');
  }

  create({ frame, before }: Cue): void {
    const cast = new Cast(this, this.stage);
    this.cast = cast;
    const { round } = frame;
    // The ending is played once, from where Play left off. A reload shows only its last moment.
    const fresh = round && before?.round?.id === round.id;
    cast.show(fresh ? before : frame);
    if (!fresh) return;
    cast.count(round);
    if (round.view.outcome === 'won') {
      cast.openTiles(frame);
      cast.tiles.celebrate();
      cast.perform('won', frame);
      cast.landscape.show(frame, 1700);
      const gained = (round.points ?? 0) - (before.round?.points ?? 0);
      if (gained > 0) cast.bursts.pop(`+${gained}`, cast.puppet.place([80, 48]), 12, 900);
    } else {
      cast.tiles.turn(frame.tiles, 450);
      cast.perform('lost', frame);
      cast.landscape.show(frame, 900);
      if (round.view.lives === 0) cast.jolt(0);
    }
  }

  react({ frame, before }: Cue): void {
    if (frame.picture !== before?.picture) this.cast.puppet.show(frame);
  }
}
