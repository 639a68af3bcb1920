import type { Colour } from './palette';
import type { PartName } from './parts';

/** Pictures are measured in hundredths of a square. The ground is at the bottom edge. */
export type Point = readonly [x: number, y: number];

export type Mood = 'calm' | 'glad' | 'worried' | 'scared' | 'won' | 'lost';

export interface Shape {
  /** SVG path data. */
  path: string;
  fill?: Colour;
  line?: Colour;
  width?: number;
  alpha?: number;
  /** Shown only in these moods; always where absent. */
  moods?: Mood[];
  /** Where absent, the joint of the stroke that carries the shape. */
  joint?: string;
  /** Painted before its stroke instead of after. */
  behind?: boolean;
  /** For a shape that was drawn about the origin: where that goes, and how large. */
  placement?: Placement;
}

interface Placement {
  at: Point;
  scale: number;
}

export interface Stroke {
  name: PartName;
  /** A part that has only details has one point, from which it grows. */
  points: Point[];
  colour: Colour;
  width: number;
  /** Fills the outline once it is whole. */
  filled?: boolean;
  /** These arrive once the stroke is whole. */
  details?: Shape[];
  joint?: string;
  /** Higher layers cover lower ones. */
  layer: number;
  /** Scenery and spares are no part of the character. A spare is there only in a round with a life for it. */
  role?: 'scenery' | 'spare';
  /** Where strokes are taken away: how this one goes, and how the rest settles, in step with how much of it is applied. */
  exit?: Pose;
  burst?: { at: Point; kind: BurstKind };
}

/** Offsets from rest: `x` and `y` in picture units, `turn` in degrees, the others as fractions. */
export type Channel = 'x' | 'y' | 'turn' | 'wide' | 'tall' | 'fade';
export type Pose = Record<string, Partial<Record<Channel, number>>>;

/** Values by millisecond. A track starts from 0, eases between its keys and holds the last. */
export type Track = Record<number, number>;

export type BurstKind = 'spark' | 'confetti' | 'straw' | 'dust' | 'feather' | 'heart' | 'drip' | 'snow' | 'shred';

export interface Animation {
  ms: number;
  tracks: Record<string, Partial<Record<Channel, Track>>>;
  bursts?: { ms: number; at: Point; kind: BurstKind }[];
}

export type Animations = Record<'menu' | 'hit' | 'miss' | 'won' | 'lost', Animation>;

export interface Picture {
  /** Present where a miss takes a stroke away instead of drawing it on. */
  takenAway?: { ms: number };
  /** Always there, behind or before all the strokes. */
  props?: Shape[];
  /** One for each part of its outline. */
  strokes: Stroke[];
  /** Each joint turns about its point and follows its parent. `eyes` blink and `pupils` glance. */
  joints: Record<string, { at: Point; parent?: string; hidden?: boolean }>;
  /** By joint: where its hats sit, so that others can be put there. */
  hats: Record<string, Placement>;
  /** The character without the scenery: the point that he stands on, and his height. */
  body: { feet: Point; height: number };
  /** Held while one life is left. */
  lastLife: Pose;
}
