import { BaseScene } from './BaseScene';
import type { Display, SceneData } from './display';
import { popText } from './objects/bursts';

export class GameOver extends BaseScene {
  constructor(display: Display) {
    super('over', display);
  }

  create({ frame, before }: SceneData): void {
    const { round } = frame;
    // The ending is played once, from where Play left off. A reload shows only its last moment.
    const fresh = round && before?.round?.id === round.id;
    this.show(fresh ? { ...before, dress: frame.dress } : frame);
    if (!fresh) return;
    this.advance(frame);
    // A word that a mode had turned round is put right for its last showing.
    if (before.round?.rightToLeft !== round.rightToLeft) this.tiles.show(before.tiles, round);
    // A word that was typed had no tiles to turn.
    if (round.typed)
      this.tiles.show(
        frame.tiles.map((tile) => (tile.kind === 'given' ? tile : { kind: 'hidden', text: '' })),
        round,
      );
    if (round.view.outcome === 'won') {
      this.openTiles(frame);
      this.tiles.celebrate();
      this.animate('won', frame);
      this.landscape.show(frame, 1700);
      const gained = (round.points ?? 0) - (before.round?.points ?? 0);
      if (gained > 0) popText(this, this.display, `+${gained}`, this.figure.pointAt([80, 48]), 12, 900);
    } else {
      this.tiles.turn(frame.tiles, 450);
      this.animate('lost', frame);
      this.landscape.show(frame, 900);
      if (round.view.lives === 0) this.jolt(0);
    }
  }

  react({ frame, before, events }: SceneData): void {
    if (frame.picture !== before?.picture || events.some(({ type }) => type === 'followed')) this.show(frame);
  }
}
