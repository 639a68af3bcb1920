import type Phaser from 'phaser';
import { type Colour, PALETTE } from '../../pictures/palette';
import type { BurstKind, Point } from '../../pictures/picture';
import type { Display } from '../display';
import { textureOf } from './art';
import { stamp, TWINKLE } from './brush';
import { squareIn } from './figure';
import { labelOf } from './label';

/** Distances are in hundredths of the picture, so that a burst grows with the screen. */
interface Recipe {
  count: number;
  ms: number;
  reach: number;
  /** How far the cloud is thrown up, and how far it then falls. */
  rise: number;
  fall: number;
  size: number;
  /** In radians, over a particle's life. */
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

/** The air takes this many times a particle's speed from it over its life, so a burst flies out fast and then drifts. */
const DRAG = 4.5;
/** Gravity grows over a particle's life. Against that drag it moves it by this share of `gravity * life² / DRAG`. */
const FALL_SHARE = 0.33;
/** Particles vary in size between these shares of their recipe's. */
const [SMALLEST, LARGEST] = [0.65, 1.25];

/** A hundredth of the picture, in CSS pixels. */
const unitOf = ({ boxes }: Display): number => squareIn(boxes.picture).size / 100;

/** Throws a cloud of particles, and gives its emitter, which destroys itself once they are gone. */
export function burst(
  scene: Phaser.Scene,
  display: Display,
  kind: BurstKind,
  [x, y]: Point,
  delay = 0,
): Phaser.GameObjects.Particles.ParticleEmitter | undefined {
  if (display.reducedMotion || !scene.add.particles) return undefined;
  const { count, ms, reach, rise, fall, size, spin, shape, colours } = RECIPES[kind];
  // The Canvas renderer cannot tint, so each colour is a frame.
  const frames = colours.map(
    (colour) => (pen: CanvasRenderingContext2D) => stamp(pen, shape, 0, 0, 1, PALETTE[colour]),
  );
  const unit = unitOf(display);
  const texture = textureOf(scene, { name: kind, width: 2, height: 2, frames }, size * LARGEST * unit * display.ratio);
  const [scale, drag] = [size * texture.scale, DRAG / (ms / 1000)];
  const gravity = (fall * drag) / (FALL_SHARE * (ms / 1000));
  const emitter = scene.add.particles(x, y, texture.key, {
    frame: { frames: [...frames.keys()], cycle: true },
    emitting: false,
    delay,
    lifespan: ms,
    speed: { min: reach * 0.3 * drag, max: reach * drag },
    emitCallback: (particle: Phaser.GameObjects.Particles.Particle) => {
      particle.velocityY = particle.velocityY * 0.6 - rise * drag;
    },
    accelerationX: { onUpdate: ({ velocityX }) => -velocityX * drag },
    accelerationY: { onUpdate: ({ velocityY }, _, age) => gravity * age - velocityY * drag },
    rotate: { start: 0, end: Math.max(180, spin * 115), random: true },
    // A particle that waits for its delay would otherwise be seen.
    alpha: { onEmit: () => 0, onUpdate: () => 1 },
    scale: {
      onEmit: () => scale * (SMALLEST + (LARGEST - SMALLEST) * Math.random()),
      onUpdate: (_, _key, age, current) => Math.min(current, scale * (1 - age) * 4),
    },
  });
  emitter.setScale(unit).once('complete', () => emitter.destroy());
  emitter.explode(count);
  return emitter;
}

/** A few words that spring up and float away. `size` is in hundredths of the picture. */
export function popText(
  scene: Phaser.Scene,
  display: Display,
  text: string,
  [x, y]: Point,
  size: number,
  delay = 0,
): void {
  if (display.reducedMotion) return;
  const unit = unitOf(display);
  const label = labelOf(scene, text, { size: size * unit, colour: PALETTE.gold, edged: true }, display.ratio);
  const targets = scene.add.existing(label.setPosition(x, y).setScale(0));
  // It shrinks to nothing, because fading would let the dark edge show through the gold.
  scene.tweens.add({ targets, scale: 1, ease: 'Back.easeOut', duration: 220, hold: 760, yoyo: true, delay });
  scene.tweens.add({ targets, y: y - unit * 9, duration: 1200, delay, onComplete: () => label.destroy() });
}
