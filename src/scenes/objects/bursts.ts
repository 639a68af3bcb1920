import { seeded } from '../../core/random';
import { type Colour, PALETTE } from '../../pictures/palette';
import type { BurstKind, Point } from '../../pictures/picture';
import { clamp, overshoot, stamp, TWINKLE, write } from './brush';
import { squareIn } from './figure';
import { Actor } from './painted';
import type { Dial } from './tweened';

/** Distances are in hundredths of the picture, so that a burst grows with the screen. */
interface Recipe {
  count: number;
  ms: number;
  reach: number;
  /** How far the cloud is thrown up, and how far it then falls. */
  rise: number;
  fall: number;
  size: number;
  spin: number;
  shape: Path2D;
  colours: Colour[];
}

const STRIP = new Path2D('M-1-.5h2v1h-2z');
const BLADE = new Path2D('M-1 0q1-.4 2 0-1 .25-2 0z');
const DOT = new Path2D('M-1 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0');

const RECIPES: Record<BurstKind, Recipe> = {
  spark: {
    count: 9,
    ms: 650,
    reach: 24,
    rise: 9,
    fall: 4,
    size: 2.6,
    spin: 2,
    shape: TWINKLE,
    colours: ['gold', 'cream', 'teal'],
  },
  confetti: {
    count: 46,
    ms: 2300,
    reach: 62,
    rise: 48,
    fall: 78,
    size: 1.5,
    spin: 16,
    shape: STRIP,
    colours: ['gold', 'coral', 'teal', 'cream', 'denim'],
  },
  straw: {
    count: 12,
    ms: 1700,
    reach: 22,
    rise: 4,
    fall: 32,
    size: 3,
    spin: 6,
    shape: BLADE,
    colours: ['straw', 'grain'],
  },
  dust: {
    count: 12,
    ms: 600,
    reach: 20,
    rise: 4,
    fall: 0,
    size: 2.4,
    spin: 0,
    shape: DOT,
    colours: ['cream', 'burlap'],
  },
  feather: {
    count: 5,
    ms: 2000,
    reach: 13,
    rise: 2,
    fall: 34,
    size: 3.4,
    spin: 5,
    shape: BLADE,
    colours: ['feather', 'violet'],
  },
  drip: { count: 12, ms: 900, reach: 24, rise: 9, fall: 20, size: 1.2, spin: 0, shape: DOT, colours: ['ice', 'white'] },
  snow: {
    count: 36,
    ms: 2300,
    reach: 55,
    rise: 34,
    fall: 55,
    size: 2,
    spin: 5,
    shape: TWINKLE,
    colours: ['white', 'ice'],
  },
  shred: {
    count: 14,
    ms: 650,
    reach: 22,
    rise: 0,
    fall: 10,
    size: 1.7,
    spin: 9,
    shape: STRIP,
    colours: ['cream', 'gold', 'coral'],
  },
  heart: { count: 7, ms: 600, reach: 9, rise: 1, fall: 9, size: 0.9, spin: 0, shape: DOT, colours: ['coral', 'berry'] },
};

/** Particles and floating words. Each is a function of one dial, so none can freeze in the air. */
export class Bursts extends Actor {
  private live: { age: Dial; paint: (pen: CanvasRenderingContext2D, t: number, unit: number) => void }[] = [];
  private thrown = 0;

  burst(kind: BurstKind, [x, y]: Point, delay = 0): void {
    const recipe = RECIPES[kind];
    const chance = seeded(++this.thrown);
    const bits = Array.from({ length: recipe.count }, (_, index) => ({
      angle: chance() * 2 * Math.PI,
      reach: recipe.reach * (0.3 + 0.7 * chance()),
      size: recipe.size * (0.65 + 0.6 * chance()),
      colour: PALETTE[recipe.colours[index % recipe.colours.length] ?? 'cream'],
    }));
    this.add(recipe.ms, delay, (pen, t, unit) => {
      const out = 1 - (1 - t) ** 4;
      for (const { angle, reach, size, colour } of bits) {
        const across = Math.cos(angle) * reach * out + Math.sin(t * recipe.spin * 0.6 + angle * 5) * t * 2;
        const down = (Math.sin(angle) * reach * 0.6 - recipe.rise) * out + recipe.fall * t * t;
        stamp(
          pen,
          recipe.shape,
          x + across * unit,
          y + down * unit,
          size * unit * clamp((1 - t) * 4),
          colour,
          angle * 3 + t * recipe.spin,
        );
      }
    });
  }

  /** A few words that spring up and float away. */
  pop(text: string, [x, y]: Point, size: number, delay = 0): void {
    this.add(1200, delay, (pen, t, unit) => {
      // It shrinks to nothing, because fading would let the dark edge show through the gold.
      const grown = overshoot(clamp(Math.min(t * 5, (1 - t) * 6)));
      pen.translate(x, y - t * unit * 9);
      pen.scale(grown, grown);
      write(pen, text, 0, 0, { size: size * unit, colour: PALETTE.gold, edged: true });
    });
  }

  private add(ms: number, delay: number, paint: Bursts['live'][number]['paint']): void {
    const age = this.dial();
    age.run(ms, delay);
    this.live = [...this.live.filter((burst) => burst.age.value < 1), { age, paint }];
  }

  protected paint(pen: CanvasRenderingContext2D): void {
    const unit = squareIn(this.stage.boxes.picture).size / 100;
    for (const { age, paint } of this.live) {
      if (age.value === 0 || age.value === 1) continue;
      pen.save();
      paint(pen, age.value, unit);
      pen.restore();
    }
  }
}
