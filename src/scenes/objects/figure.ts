import { type Box, type Frame, type RoundFrame, stagesIn } from '../../app/present/frame';
import type { View } from '../../core/view';
import { PICTURES } from '../../pictures';
import { ANIMATIONS } from '../../pictures/animations';
import { dressed } from '../../pictures/dressed';
import { OUTLINES } from '../../pictures/parts';
import type { Animation, Animations, Mood, Picture, Point, Pose } from '../../pictures/picture';
import { poseAt } from '../../pictures/pose';
import { appliedAfter, type Stages, sharesAt, stagesOf } from '../../pictures/stages';
import { paintPicture } from './paint-picture';
import { Painted } from './painted';

/** The picture's square in its box, standing on the bottom edge, with headroom for whatever sits on top. */
export function squareIn(box: Box): Square {
  const size = Math.max(1, Math.min(box.width * 1.04, box.height / 1.1));
  return { x: box.x + (box.width - size) / 2, y: box.y + box.height - size, size };
}

interface Square {
  x: number;
  y: number;
  size: number;
}

/** The same square, moved aside for a sign, and the square of the sign's board. */
export function besideSign(box: Box): { figure: Square; board: Square } {
  const size = Math.min(squareIn(box).size, box.width / 1.46);
  // Where the box is low and wide, the board takes more of its height than the figure's size would give it.
  const board = Math.min(Math.max(size * 0.56, box.width - size * 0.98), size * 0.72);
  const x = box.x + (box.width - size * 0.9 - board) / 2 - size * 0.03;
  const ground = box.y + box.height;
  return {
    figure: { x, y: ground - size, size },
    board: { x: x + size * 0.9, y: ground - size * 0.2 - board, size: board },
  };
}

const BLINKS_AT_MS = [1800, 3700, 4050];

/** The picture: how much of it is there, its mood, and the animation that it is in. */
export class Figure extends Painted {
  private picture: Picture = PICTURES.gallows;
  private animations = ANIMATIONS.gallows;
  private stages: Stages = stagesOf(OUTLINES.gallows, 1);
  private animation: Animation | undefined;
  private mood: Mood = 'calm';
  /** Where `applied` is heading. A new move jumps there first. */
  private goal = 0;
  private readonly applied = this.tweened();
  private readonly clock = this.tweened(1);
  private readonly danger = this.tweened();
  /** How far it has stepped aside for a sign, and whether it is to. */
  private readonly aside = this.tweened();
  isAside = false;
  /** Each of these rises at once, and falls when its moment has passed. */
  private readonly cheer = this.tweened();
  private readonly look = this.tweened();
  private readonly blinks = BLINKS_AT_MS.map((ms) => ({ ms, amount: this.tweened(1) }));

  /** Shows the frame at once, without animation. */
  show(frame: Frame): void {
    const view = frame.round?.view;
    this.picture = dressed(frame);
    this.animations = ANIMATIONS[frame.picture];
    this.stages = stagesIn(frame);
    this.goal = this.target(view);
    this.applied.set(this.goal);
    this.danger.set(dangerIn(view));
    this.isAside = stepsAside(frame.round);
    this.aside.set(Number(this.isAside));
    this.mood = moodIn(view);
    this.animation = view?.outcome === 'playing' ? undefined : this.animations[view?.outcome ?? 'menu'];
    this.clock.set(1);
  }

  makeRoom(round: RoundFrame): void {
    if (this.isAside === stepsAside(round)) return;
    this.isAside = !this.isAside;
    this.aside.to(Number(this.isAside), 400);
  }

  /** Builds the picture up, as a round opens. */
  enter(): void {
    const whole = this.applied.value;
    this.applied.set(this.picture.takenAway ? Math.max(whole, this.stages.pieces.length * 0.7) : 0);
    this.applied.to(whole, 750, 'Linear');
  }

  /** Moves on to the frame, playing one of the picture's animations. Gives the bursts that go with it. */
  play(name: keyof Animations, { round }: Frame): NonNullable<Animation['bursts']> {
    const animation = this.animations[name];
    this.animation = animation;
    this.mood = moodIn(round?.view);
    this.clock.run(animation.ms);
    const [from, to] = [this.goal, this.target(round?.view)];
    this.goal = to;
    this.applied.set(from);
    this.applied.to(to, name === 'won' ? 380 : (this.picture.takenAway?.ms ?? 520));
    this.danger.to(dangerIn(round?.view), 600);
    this.cheer.set(Number(name === 'hit'));
    this.cheer.to(0, 1, 'Linear', 1100);
    if (name !== 'won' && name !== 'lost') this.idle();
    const going = this.stages.pieces.slice(from, to).flatMap(([part = -1]) => this.picture.strokes[part]?.burst ?? []);
    return [...(animation.bursts ?? []), ...going.map((burst) => ({ ...burst, ms: 80 }))];
  }

  /** Where a point of the picture is on the page. */
  pointAt([across, down]: Point): Point {
    const { x, y, size } = this.square(Number(this.isAside));
    return [x + (across * size) / 100, y + (down * size) / 100];
  }

  private square(aside: number): Square {
    const box = this.display.boxes.picture;
    const [from, to] = [squareIn(box), besideSign(box).figure];
    const between = (side: keyof Square): number => from[side] + (to[side] - from[side]) * aside;
    return { x: between('x'), y: between('y'), size: between('size') };
  }

  private target(view: View | undefined): number {
    if (view?.outcome === 'playing') return appliedAfter(this.stages, view.allowance - view.lives);
    return this.picture.takenAway && view?.outcome !== 'lost' ? 0 : this.stages.pieces.length;
  }

  /** The eyes glance at the key that was pressed, and blink a few times before the loop sleeps. */
  private idle(): void {
    this.look.set(1);
    this.look.to(0, 150, 'Linear', 1750);
    for (const { ms, amount } of this.blinks) amount.run(200, ms);
  }

  private eyes(): Pose {
    const look = this.look.value;
    const blink = Math.max(...this.blinks.map(({ amount }) => Math.sin(amount.value * Math.PI)));
    return { pupils: { x: this.display.glance * look * 1.1, y: look }, eyes: { tall: -0.92 * blink } };
  }

  protected paint(pen: CanvasRenderingContext2D): void {
    const { x, y, size } = this.square(this.aside.value);
    pen.translate(x, y);
    pen.scale(size / 100, size / 100);
    paintPicture(pen, this.picture, {
      shares: sharesAt(this.stages, this.applied.value),
      moving: !Number.isInteger(this.applied.value),
      mood: this.cheer.value > 0 ? 'glad' : this.mood,
      poses: [
        [this.animation ? poseAt(this.animation, this.clock.value * this.animation.ms) : {}, 1],
        [this.picture.lastLife, this.danger.value],
        [this.eyes(), 1],
      ],
    });
  }
}

function stepsAside(round: RoundFrame | undefined): boolean {
  return Boolean(round?.sign?.shown || round?.stepsAside);
}

function dangerIn(view: View | undefined): number {
  return Number(view?.outcome === 'playing' && isLastLife(view));
}

function moodIn(view: View | undefined): Mood {
  if (!view) return 'glad';
  if (view.outcome !== 'playing') return view.outcome;
  if (isLastLife(view)) return 'scared';
  return view.lives * 3 <= view.allowance * 2 ? 'worried' : 'calm';
}

/** A round with only one attempt, such as a spelling, does not begin in fright. */
function isLastLife({ lives, allowance }: { lives: number; allowance: number }): boolean {
  return lives === 1 && allowance > 1;
}
