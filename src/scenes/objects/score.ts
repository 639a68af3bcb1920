import Phaser from 'phaser';
import type { RoundFrame } from '../../app/present/frame';
import { PALETTE } from '../../pictures/palette';
import type { Display } from '../display';
import { type Art, imageOf } from './art';
import { slab } from './brush';
import { labelOf, marginOf } from './label';

/** In rems. */
const PILL: Art = {
  name: 'pill',
  width: 2.5,
  height: 1.4,
  frames: [(pen) => slab(pen, 0, 0, 2.5, 1.4, 0.7, PALETTE.gold)],
};

/** The points at the right of the top line, and the combo under them. */
export class Score extends Phaser.GameObjects.Container {
  private round: RoundFrame | undefined;
  private points: Phaser.GameObjects.Text | undefined;
  private readonly combo: Phaser.GameObjects.Container;
  /** The points that are shown, which count up to the round's. */
  private readonly counter = { value: 0 };

  constructor(
    scene: Phaser.Scene,
    private readonly display: Display,
  ) {
    super(scene);
    this.combo = new Phaser.GameObjects.Container(scene).setRotation(-0.07);
    scene.add.existing(this.add(this.combo));
  }

  show(round: RoundFrame): void {
    this.round = round;
    this.scene.tweens.killTweensOf(this.counter);
    this.counter.value = round.points ?? 0;
    this.layOut();
  }

  advance(round: RoundFrame): void {
    const was = this.round;
    if (!was || this.display.reducedMotion) {
      this.show(round);
      return;
    }
    const { tweens } = this.scene;
    this.round = round;
    if (round.combo !== was.combo || round.view.outcome !== was.view.outcome) this.drawCombo();
    if ((round.combo ?? 0) > (was.combo ?? 0))
      tweens.add({ targets: this.combo.setScale(0.4), scale: 1, ease: 'Back.easeOut', duration: 350 });
    if (round.points === was.points) return;
    const timing = round.view.outcome === 'won' ? { delay: 700, duration: 1300 } : { duration: 300 };
    tweens.killTweensOf(this.counter);
    tweens.add({
      ...timing,
      targets: this.counter,
      value: round.points ?? 0,
      ease: 'Cubic.easeOut',
      onUpdate: () => this.writePoints(),
    });
  }

  layOut(): void {
    if (this.round?.points === undefined) return;
    const {
      boxes: { hud, rem },
      ratio,
    } = this.display;
    this.setPosition(hud.x + hud.width - rem * 0.2, hud.y + hud.height / 2);
    this.points?.destroy();
    this.points = labelOf(this.scene, '', { size: rem * 1.3, colour: PALETTE.cream, edged: true }, ratio).setOrigin(
      1,
      0.5,
    );
    this.add(this.points).writePoints();
    this.drawCombo();
  }

  private writePoints(): void {
    const text = Math.round(this.counter.value).toLocaleString(this.round?.locale);
    const scale = text.length > 5 ? 0.8 : 1;
    this.points
      ?.setText(text)
      .setScale(scale)
      .setX(marginOf(this.points) * scale);
  }

  private drawCombo(): void {
    const {
      boxes: { rem },
      ratio,
    } = this.display;
    const { combo = 0, view } = this.round ?? {};
    this.combo.removeAll(true).setPosition(-rem * 1.25, rem * 1.65);
    if (combo < 2 || view?.outcome !== 'playing') return;
    this.combo.add([
      imageOf(this.scene, PILL, 0, ratio, rem),
      labelOf(this.scene, `×${combo}`, { size: rem, colour: PALETTE.ink }, ratio),
    ]);
  }
}
