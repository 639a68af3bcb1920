import Phaser from 'phaser';
import type { Frame } from '../../app/present/frame';
import { seeded } from '../../core/random';
import { type Backdrop, HOME, type Tone } from '../../pictures/backdrop';
import { PALETTE } from '../../pictures/palette';
import { clamp, mix, pathOf, slab, stamp } from './brush';
import { squareIn } from './figure';
import { Painted } from './painted';
import { type Horizon, paintSky } from './sky';

/** The colours that any land turns to at night, and that home has in the morning. */
const LIGHT: Record<Tone, [night: string, morning: string]> = {
  top: ['#0f0c30', '#2364c4'],
  middle: ['#35226b', '#69b7f2'],
  low: ['#8c3f7c', '#ffeec2'],
  sun: ['#ff9668', '#fff6c9'],
  cloud: ['#43307d', '#ffffff'],
  far: ['#3f2868', '#7dbfb0'],
  near: ['#2b1e55', '#3f9385'],
  trees: ['#1a143f', '#24636c'],
};

const BARN = new Path2D('M-.7.4v-.9h-.15L0-1.15l.35.27V-1.1h.2v.38l.3.22H.7v.9z');
const WHEAT = new Path2D(
  'M-.03.1q-.02-.5-.2-.62-.16-.14-.14-.36.220.1.220.33Q0-.4 0-.2q0-.3.020-.45Q-.1-.85.060-1.1.2-.85.080-.64L.06-.15Q.12-.35.220-.45q0-.22.220-.3.020.22-.17.340Q.1-.25.080.1z',
);

/** The light follows a moment after its cause, so that the frame which answers a key can use the cached picture. */
const LIGHT_DELAY_MS = 150;

/** One canvas serves every scene's landscape: it holds the last one that stood still. */
const cache = { canvas: document.createElement('canvas'), look: '' };

/** A browser may wipe any canvas, as when its GPU resets. */
export function dropLandscapeCache(): void {
  cache.look = '';
}

/** The sky, sun and hills. The sun sinks as lives go, and a win brings the morning. */
export class Landscape extends Painted {
  private readonly dusk = this.tweened();
  private readonly dawn = this.tweened();
  private lastLook = '';
  protected backdrop: Backdrop = HOME;
  /** Tells this landscape from others with the same backdrop, for the cache. */
  protected variant = '';

  show({ round, backdrop = HOME }: Frame, ms = 0): void {
    this.backdrop = backdrop;
    const view = round?.view;
    const won = view?.outcome === 'won';
    const spent = view ? (view.allowance - view.lives) / Math.max(1, view.allowance - 1) : backdrop === HOME ? 0.12 : 0;
    const dusk = view?.outcome === 'lost' ? 1 : clamp(spent);
    for (const [amount, value] of [
      [this.dusk, dusk],
      [this.dawn, Number(won)],
    ] as const) {
      if (ms) amount.to(value, ms, 'Sine.easeInOut', LIGHT_DELAY_MS);
      else amount.set(value);
    }
  }

  /** A mode's backdrop keeps enough of its own colours to be known in any light. */
  protected tone(name: Tone): string {
    const [night, morning] = LIGHT[name];
    const [own, dusk, dawn] = [this.backdrop.tones[name], this.dusk.value, this.dawn.value];
    return this.backdrop === HOME
      ? mix(mix(own, night, dusk), morning, dawn)
      : mix(own, night, dusk * (1 - dawn) * 0.8);
  }

  /** The point of the horizon that the sun is over, and the scale of all that stands there. */
  protected horizon(): Horizon {
    const { x, y, size } = squareIn(this.display.boxes.picture);
    return { centre: x + size * 0.45, ground: y + size * 0.97, size };
  }

  /** Painting all this is most of a frame's work, so while it stands still it is only copied. */
  protected paint(pen: CanvasRenderingContext2D): void {
    const { width, height } = pen.canvas;
    const { picture, word } = this.display.boxes;
    const look = [
      ...Object.values(this.backdrop.tones),
      this.variant,
      this.dusk.value,
      this.dawn.value,
      width,
      height,
      ...[picture, word].flatMap(Object.values),
    ].join();
    const steady = look === this.lastLook;
    this.lastLook = look;
    const cachePen =
      steady &&
      look !== cache.look &&
      Object.assign(cache.canvas, { width, height }).getContext('2d', { alpha: false });
    if (cachePen) {
      cachePen.scale(this.display.ratio, this.display.ratio);
      this.paintAll(cachePen);
      cache.look = look;
    }
    if (look === cache.look) {
      // The horizon stays put while the camera shakes.
      pen.resetTransform();
      pen.drawImage(cache.canvas, 0, 0);
    } else {
      pen.setTransform(this.display.ratio, 0, 0, this.display.ratio, 0, 0);
      this.paintAll(pen);
    }
  }

  private paintAll(pen: CanvasRenderingContext2D): void {
    const horizon = this.horizon();
    paintSky(pen, horizon, {
      width: this.display.boxes.page.width,
      dusk: this.dusk.value,
      dawn: this.dawn.value,
      twilight: this.backdrop === HOME ? 0.3 : 0,
      tone: (name) => this.tone(name),
    });
    this.paintSkyline(pen, horizon);
    this.paintHills(pen, horizon);
    this.paintWeather(pen, horizon);
    this.paintForeground(pen, horizon);
  }

  private paintSkyline(pen: CanvasRenderingContext2D, { centre, ground, size }: Horizon): void {
    const { width } = this.display.boxes.page;
    const shade = this.dusk.value * (1 - this.dawn.value) * 0.55;
    for (const [path, colour] of this.backdrop.skyline) {
      // Lit windows and see-through shading keep their colours at night.
      const fixed = colour.length > 7 || colour === PALETTE.gold ? colour : undefined;
      const fill = colour.startsWith('#') ? (fixed ?? mix(colour, PALETTE.night, shade)) : this.tone(colour as Tone);
      // Each repeat overlaps the last a little, or a seam of sky would show between them.
      for (let x = (centre % (size * 1.99)) - size * 1.99; x < width + size; x += size * 1.99)
        stamp(pen, pathOf(path), x, ground, size / 100, fill);
    }
  }

  private paintHills(pen: CanvasRenderingContext2D, horizon: Horizon): void {
    const { centre, ground, size } = horizon;
    const [far, near] = [ridge(horizon, 0.2, 0.05, 3.6, -1.2), ridge(horizon, 0.1, 0.028, 4.4, 3.6)];
    if (this.backdrop === HOME) {
      this.paintHill(pen, far, ground, this.tone('far'));
      const barn = centre + size * 0.5;
      stamp(pen, BARN, barn, far(barn) + size * 0.018, size * 0.06, this.tone('near'));
      slab(pen, barn, far(barn) - size * 0.01, size * 0.016, size * 0.02, size * 0.004, PALETTE.gold);
    }
    this.paintHill(pen, near, ground + size * 0.05, this.tone('near'));
    const share = this.backdrop === HOME ? 0.66 : 0.4;
    for (const { step, x, tall, planted } of this.spots(horizon)) {
      if (Math.abs(step) > 3 && planted < share)
        this.paintPlant(pen, x, near(x) + size * 0.035, size * (0.11 + tall * 0.11));
    }
  }

  /** The dark field that the controls lie on. Where they are beside the picture, it rises to carry the word. */
  protected paintForeground(pen: CanvasRenderingContext2D, horizon: Horizon): void {
    const { page, picture, word } = this.display.boxes;
    const { size } = horizon;
    const flat = ridge(horizon, -0.004, 0.016, 2.2, 1.4);
    const beside = word.x >= picture.x + picture.width - 1;
    const top = word.y + word.height - size * 0.03;
    const field = (x: number): number => {
      const risen = beside ? Phaser.Math.SmoothStep(x, word.x - size * 0.45, word.x + size * 0.1) : 0;
      return flat(x) + Math.min(0, top - horizon.ground) * risen;
    };
    const stalks = mix(this.tone('trees'), PALETTE.night, 0.7);
    for (const { x, tall, planted } of this.spots(horizon))
      stamp(pen, WHEAT, x, field(x) + size * 0.005, size * (0.05 + planted * 0.035), stalks, tall * 0.4 - 0.2);
    this.paintHill(pen, field, page.height + 20, PALETTE.night);
  }

  /** The weather stands still, so that the loop can sleep. */
  private paintWeather(pen: CanvasRenderingContext2D, { ground, size }: Horizon): void {
    const { weather } = this.backdrop;
    if (!weather) return;
    const { width } = this.display.boxes.page;
    const chance = seeded(3);
    for (let speck = 0; speck < (weather.count * width) / (size * 1.5); speck++) {
      const [x, y, scale] = [chance() * width, ground * (0.15 + chance() * 0.7), 0.6 + chance() * 0.7];
      stamp(
        pen,
        pathOf(weather.speck),
        x,
        y,
        (weather.size * scale * size) / 100,
        weather.colour,
        chance() * 0.2 - 0.1,
      );
    }
  }

  protected paintPlant(pen: CanvasRenderingContext2D, x: number, y: number, size: number): void {
    stamp(pen, pathOf(this.backdrop.plant), x, y, size, this.tone('trees'));
    if (this.backdrop.windows) stamp(pen, pathOf(this.backdrop.windows), x, y, size, PALETTE.gold);
  }

  protected paintHill(pen: CanvasRenderingContext2D, top: (x: number) => number, bottom: number, colour: string): void {
    const right = this.display.boxes.page.width + 26;
    pen.fillStyle = colour;
    pen.beginPath();
    for (let x = -20; x < right; x += 6) pen.lineTo(x, top(x));
    pen.lineTo(right, bottom);
    pen.lineTo(-20, bottom);
    pen.fill();
  }

  /** Places along the ground where something may grow, each with two numbers from 0 to 1 that never change. */
  private spots({ centre, size }: Horizon): { step: number; x: number; tall: number; planted: number }[] {
    const chance = seeded(5);
    return Array.from({ length: 53 }, (_, index) => {
      const step = index - 26;
      return { step, x: centre + size * (step * 0.095 + chance() * 0.05), tall: chance(), planted: chance() };
    }).filter(({ x }) => x > -size * 0.1 && x < this.display.boxes.page.width + size * 0.1);
  }
}

export function ridge({ centre, ground, size }: Horizon, lift: number, swell: number, pace: number, phase: number) {
  return (x: number): number => ground - size * (lift + swell * Math.sin(((x - centre) / size) * pace + phase));
}
