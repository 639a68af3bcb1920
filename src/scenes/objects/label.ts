import Phaser from 'phaser';
import { PALETTE } from '../../pictures/palette';

export const FONT = 'Nunito, ui-rounded, system-ui, sans-serif';

export interface Lettering {
  size: number;
  colour: string;
  /** A dark edge, for text that stands on the sky. */
  edged?: boolean;
}

/** In ems: half the height of a capital, and the room above and below its middle, which leaves space for accents. */
const HALF_CAPITAL = 0.355;
const REACH = 0.9;

/** A text with its capitals centred on its position. `sharpness` is canvas pixels to a unit of its parent. */
export function labelOf(
  scene: Phaser.Scene,
  text: string,
  { size, colour, edged }: Lettering,
  sharpness: number,
): Phaser.GameObjects.Text {
  // Phaser would measure a fixed test string, which clips Å and Ç.
  const metrics = {
    ascent: size * (REACH + HALF_CAPITAL),
    descent: size * (REACH - HALF_CAPITAL),
    fontSize: size * REACH * 2,
  };
  return new Phaser.GameObjects.Text(scene, 0, 0, text, {
    fontFamily: FONT,
    fontStyle: '800',
    fontSize: `${size}px`,
    color: colour,
    stroke: PALETTE.night,
    strokeThickness: edged ? size * 0.2 : 0,
    padding: { x: size * 0.2 },
    resolution: sharpness,
    metrics,
  }).setOrigin(0.5);
}

/** How far a label's box reaches beyond its letters on each side. */
export function marginOf({ padding, style }: Phaser.GameObjects.Text): number {
  return Number(padding.left) + style.strokeThickness / 2;
}
