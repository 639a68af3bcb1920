import type { BurstKind } from './picture';

export type Tone = 'top' | 'middle' | 'low' | 'sun' | 'cloud' | 'far' | 'near' | 'trees';

/**
 * A landscape. Its skyline is measured in hundredths of the picture, from the ground under the figure, and repeats every
 * 200. Plants and specks of weather are about 1 high.
 */
export interface Backdrop {
  tones: Record<Tone, string>;
  /** From back to front. A colour is a tone, which follows the light, or a fixed one. */
  skyline: [path: string, colour: string][];
  /** What is scattered over it, and what is lit on that. */
  plant: string;
  windows?: string;
  weather?: { speck: string; colour: string; count: number; size: number; burst: BurstKind };
}

export const PINE = 'M0-1l.17.34h-.08l.17.3h-.1l.19.3H.04V.2h-.08v-.26h-.31l.19-.3h-.1l.17-.3h-.08z';

/** The landscape of every screen that brings none of its own. */
export const HOME: Backdrop = {
  tones: {
    top: '#3b2d86',
    middle: '#b4549c',
    low: '#ffab70',
    sun: '#ffe9b0',
    cloud: '#f59aa6',
    far: '#94508f',
    near: '#5a3479',
    trees: '#382562',
  },
  skyline: [],
  plant: PINE,
};
