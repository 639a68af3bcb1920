import Phaser from 'phaser';
import type { RoundFrame } from '../../app/present/frame';
import { PALETTE } from '../../pictures/palette';
import type { Point } from '../../pictures/picture';
import type { Display } from '../display';
import { type Art, imageOf } from './art';
import { stamp } from './brush';
import { labelOf, marginOf } from './label';

const HEART = new Path2D('M0 .9C-1.5-.1-1-1-.45-.92Q-.12-.87 0-.52.120-.87.450-.92C1-1 1.5-.1 0 .9z');
const HALVES = [
  new Path2D('M0 .9C-1.5-.1-1-1-.45-.92Q-.12-.87 0-.52L-.2-.1.150.2z'),
  new Path2D('M0 .9C1.5-.1 1-1 .45-.92Q.12-.87 0-.52L-.2-.1.150.2z'),
];
const SHINE = new Path2D('M-.72-.35q0-.35.3-.35.1.08 0 .14-.15.020-.17.220-.08.060-.13 0z');
/** More lives than this are shown as one heart and a number. */
const MOST_HEARTS = 12;

const [FULL, EMPTY, FIRST_HALF] = [0, 1, 2];
const ART: Art = {
  name: 'heart',
  width: 2.8,
  height: 2.4,
  frames: [
    (pen) => {
      stamp(pen, HEART, 0, 0, 1.22, PALETTE.night);
      stamp(pen, HEART, 0, 0, 1, PALETTE.coral);
      stamp(pen, SHINE, 0, 0, 1, PALETTE.cream);
    },
    (pen) => {
      stamp(pen, HEART, 0, 0, 0.8 * 1.22, `${PALETTE.lilac}99`);
      stamp(pen, HEART, 0, 0, 0.8, PALETTE.feather);
    },
    ...HALVES.map((half) => (pen: CanvasRenderingContext2D) => stamp(pen, half, 0, 0, 1, PALETTE.coral)),
  ],
};

/** The lives, in the top line. */
export class Hearts extends Phaser.GameObjects.Container {
  private round: RoundFrame | undefined;

  constructor(
    scene: Phaser.Scene,
    private readonly display: Display,
  ) {
    super(scene);
    scene.add.existing(this);
  }

  show(round: RoundFrame): void {
    this.round = round;
    this.layOut();
  }

  /** Breaks a heart if a life has gone, and makes the last one throb. */
  advance(round: RoundFrame): void {
    const { lives } = round.view;
    const before = this.round?.view.lives ?? lives;
    if (lives === before) return;
    this.show(round);
    if (this.display.reducedMotion || lives > before) return;
    this.breakHeart(lives);
    const last = this.getAt<Phaser.GameObjects.Image>(0);
    const throb = {
      scale: last.scale * 1.4,
      ease: 'Sine.easeInOut',
      duration: 150,
      yoyo: true,
      repeat: 3,
      repeatDelay: 500,
    };
    if (lives === 1) this.scene.tweens.add({ ...throb, targets: last, delay: 650 });
  }

  layOut(): void {
    if (!this.round) return;
    const { lives, allowance } = this.round.view;
    const many = allowance > MOST_HEARTS;
    this.scene.tweens.killTweensOf(this.list);
    this.removeAll(true);
    for (let index = 0; index < (many ? 1 : allowance); index++) {
      const { at, radius } = this.heartAt(index);
      this.add(imageOf(this.scene, ART, index < lives ? FULL : EMPTY, this.display.ratio, radius).setPosition(...at));
    }
    if (!many) return;
    const { at, radius } = this.heartAt(0);
    const count = labelOf(
      this.scene,
      String(lives),
      { size: radius * 2, colour: PALETTE.cream, edged: true },
      this.display.ratio,
    );
    this.add(count.setOrigin(0, 0.5).setPosition(at[0] + radius * 1.5 - marginOf(count), at[1]));
  }

  /** The middle of a heart, and its radius. */
  heartAt(index: number): { at: Point; radius: number } {
    const { hud, rem } = this.display.boxes;
    const scoreRoom = this.round?.points === undefined ? 0 : rem * 4.6;
    const all = this.round?.view.allowance ?? 1;
    const count = all > MOST_HEARTS ? 1 : all;
    const perRow = count > 8 && hud.width < rem * 24 ? Math.ceil(count / 2) : count;
    const pitch = Math.min(rem * (perRow < count ? 1.2 : 1.55), (hud.width - scoreRoom) / perRow);
    const left = Math.max(0, Math.min((hud.width - perRow * pitch) / 2, hud.width - scoreRoom - perRow * pitch));
    const nth = Math.min(index, count - 1);
    const row = perRow < count ? Math.floor(nth / perRow) - 0.5 : 0;
    return {
      at: [hud.x + left + ((nth % perRow) + 0.5) * pitch, hud.y + hud.height / 2 + row * pitch * 0.92],
      radius: pitch * 0.42,
    };
  }

  private breakHeart(index: number): void {
    const { at, radius } = this.heartAt(index);
    for (const [half, side] of [-1, 1].entries()) {
      const image = imageOf(this.scene, ART, FIRST_HALF + half, this.display.ratio, radius * 1.35).setPosition(...at);
      this.scene.tweens.add({
        targets: this.scene.add.existing(image),
        x: at[0] + side * radius * 1.4,
        y: { value: at[1] + radius * 5, ease: 'Quad.easeIn' },
        scale: { from: image.scale / 1.35, to: image.scale, duration: 100 },
        alpha: { value: 0, delay: 480, duration: 320 },
        rotation: side,
        duration: 800,
        onComplete: () => image.destroy(),
      });
    }
  }
}
