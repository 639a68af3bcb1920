import { costsLife } from '../core/round';
import { BaseScene } from './BaseScene';
import type { Display, SceneData } from './display';
import { popText } from './objects/bursts';

/** The landscape is painted afresh while its light changes, so that should be over before the next guess. */
const LIGHT_MS = 500;

export class Play extends BaseScene {
  constructor(display: Display) {
    super('play', display);
  }

  create({ frame, before }: SceneData): void {
    this.show(frame, before);
    if (!before) return;
    this.tiles.dropIn(500);
    this.figure.enter();
    if (frame.round?.banner) popText(this, this.display, frame.round.banner, this.figure.pointAt([48, 68]), 17, 150);
  }

  react({ frame, before, events }: SceneData): void {
    const { round } = frame;
    if (!round || !before?.round) return;
    // A pause, its end, an undo and another tab's move are shown at once, without animation.
    if (frame.picture !== before.picture || events.some(({ type }) => ['shown', 'paused', 'followed'].includes(type))) {
      this.show(frame, before);
      return;
    }
    const [opened] = this.openTiles(frame);
    const gained = (round.points ?? 0) - (before.round.points ?? 0);
    if (opened && gained > 0)
      popText(this, this.display, `+${gained}`, [opened[0], opened[1] - this.display.boxes.rem * 2.2], 8);
    this.advance(frame);
    if (round.view.lives !== before.round.view.lives) this.landscape.show(frame, LIGHT_MS);
    for (const { type } of events) {
      if (['hit', 'hinted', 'opened', 'ruled-out'].includes(type)) this.animate('hit', frame);
      if (type === 'life-given') popText(this, this.display, '+♥', this.figure.pointAt([48, 40]), 17);
      if (type === 'refused' || type === 'wrong-word' || type === 'unfinished') this.tiles.shake();
      if (costsLife({ type }) || type === 'life-taken') {
        this.animate('miss', frame);
        this.jolt(round.view.lives);
      }
    }
  }
}
