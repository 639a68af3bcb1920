import type { RoundFrame } from '../../app/present/frame';
import { PALETTE } from '../../pictures/palette';
import type { Point } from '../../pictures/picture';
import { clamp, overshoot, slab, stamp, write } from './brush';
import { Actor } from './painted';

const HEART = new Path2D('M0 .9C-1.5-.1-1-1-.45-.92Q-.12-.87 0-.52.120-.87.450-.92C1-1 1.5-.1 0 .9z');
const HALVES = [
  new Path2D('M0 .9C-1.5-.1-1-1-.45-.92Q-.12-.87 0-.52L-.2-.1.150.2z'),
  new Path2D('M0 .9C1.5-.1 1-1 .45-.92Q.12-.87 0-.52L-.2-.1.150.2z'),
];
const SHINE = new Path2D('M-.72-.35q0-.35.3-.35.1.08 0 .14-.15.020-.17.220-.08.060-.13 0z');
/** More lives than this are shown as one heart and a number. */
const MOST_HEARTS = 12;

/** The top line: hearts, score and combo. */
export class Hud extends Actor {
  private round: RoundFrame | undefined;
  private readonly points = this.dial();
  private readonly breaking = this.dial(1);
  private readonly beat = this.dial(1);
  private readonly combo = this.dial(1);

  show(round: RoundFrame): void {
    this.round = round;
    this.points.set(round.points ?? 0);
    this.breaking.set(1);
  }

  advance(round: RoundFrame): void {
    const was = this.round ?? round;
    this.round = round;
    const won = round.view.outcome === 'won';
    if (round.points !== was.points)
      this.points.to(round.points ?? 0, won ? 1300 : 300, 'Cubic.easeOut', won ? 700 : 0);
    if ((round.combo ?? 0) > (was.combo ?? 0)) this.combo.run(350);
    if (round.view.lives >= was.view.lives) return;
    this.breaking.run(800);
    if (round.view.lives === 1) this.beat.run(3200, 600);
  }

  /** The middle of a heart, and its radius. */
  heart(index: number): { at: Point; radius: number } {
    const { hud, rem } = this.stage.boxes;
    const scoreRoom = this.round?.points === undefined ? 0 : rem * 4.6;
    const all = this.round?.view.allowance ?? 1;
    const count = all > MOST_HEARTS ? 1 : all;
    const perRow = count > 8 && hud.width < rem * 24 ? Math.ceil(count / 2) : count;
    const pitch = Math.min(rem * (perRow < count ? 1.2 : 1.55), (hud.width - scoreRoom) / perRow);
    const left = Math.max(0, Math.min((hud.width - perRow * pitch) / 2, hud.width - scoreRoom - perRow * pitch));
    const place = Math.min(index, count - 1);
    const row = perRow < count ? Math.floor(place / perRow) - 0.5 : 0;
    return {
      at: [hud.x + left + ((place % perRow) + 0.5) * pitch, hud.y + hud.height / 2 + row * pitch * 0.92],
      radius: pitch * 0.42,
    };
  }

  protected paint(pen: CanvasRenderingContext2D): void {
    if (!this.round) return;
    const { hud, rem } = this.stage.boxes;
    const [right, middle] = [hud.x + hud.width - rem * 0.2, hud.y + hud.height / 2];
    this.paintHearts(pen, this.round);
    if (this.round.points !== undefined) {
      const points = Math.round(this.points.value).toLocaleString(this.round.locale);
      write(pen, points, right, middle, {
        size: rem * (points.length > 5 ? 1.05 : 1.3),
        colour: PALETTE.cream,
        align: 'right',
        edged: true,
      });
    }
    if ((this.round.combo ?? 0) < 2 || this.round.view.outcome !== 'playing') return;
    const grown = overshoot(this.combo.value) * 0.6 + 0.4;
    pen.translate(right - rem * 1.25, middle + rem * 1.65);
    pen.rotate(-0.07);
    pen.scale(grown, grown);
    slab(pen, 0, 0, rem * 2.5, rem * 1.4, rem * 0.7, PALETTE.gold);
    write(pen, `×${this.round.combo}`, 0, 0, { size: rem, colour: PALETTE.ink });
  }

  private paintHearts(pen: CanvasRenderingContext2D, { view }: RoundFrame): void {
    const many = view.allowance > MOST_HEARTS;
    const throb = 1 + Math.max(0, Math.sin(this.beat.value * 8 * Math.PI)) ** 3 * 0.4;
    for (let index = 0; index < (many ? 1 : view.allowance); index++) {
      const { at, radius } = this.heart(index);
      const [x, y] = at;
      const full = index < view.lives;
      const size = radius * (full ? throb : 0.8);
      stamp(pen, HEART, x, y, size * 1.22, full ? PALETTE.night : `${PALETTE.lilac}99`);
      stamp(pen, HEART, x, y, size, full ? PALETTE.coral : PALETTE.feather);
      if (full) stamp(pen, SHINE, x, y, size, PALETTE.cream);
      if (many)
        write(pen, String(view.lives), x + radius * 1.5, y, {
          size: radius * 2,
          colour: PALETTE.cream,
          align: 'left',
          edged: true,
        });
    }
    const t = this.breaking.value;
    const { at, radius } = this.heart(view.lives);
    pen.globalAlpha = clamp((1 - t) * 2.5);
    HALVES.forEach((half, index) => {
      const side = index * 2 - 1;
      stamp(
        pen,
        half,
        at[0] + side * t * radius * 1.4,
        at[1] + t * t * radius * 5,
        radius * (1 + Math.min(t * 3, 0.35)),
        PALETTE.coral,
        side * t,
      );
    });
    pen.globalAlpha = 1;
  }
}
