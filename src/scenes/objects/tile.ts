import Phaser from 'phaser';
import type { FrameTile } from '../../app/present/frame';
import { PALETTE } from '../../pictures/palette';
import { type Art, imageOf } from './art';
import { slab } from './brush';
import { type Lettering, labelOf } from './label';

export const FLIP_MS = 320;
/** A tile is drawn in units of which this many reach from its centre to the next tile's. */
export const PITCH = 100;

const card = (edge: string, face: string) => (pen: CanvasRenderingContext2D) => {
  slab(pen, 0, 4, 90, 108, 19, edge);
  slab(pen, 0, -4, 90, 106, 19, face);
};

const blank = (outline: string, width: number, line: string) => (pen: CanvasRenderingContext2D) => {
  slab(pen, 0, 0, 90, 114, 19, `${PALETTE.well}e0`);
  pen.strokeStyle = outline;
  pen.lineWidth = width;
  pen.stroke();
  slab(pen, 0, 38, 56, 7, 4, line);
};

const INK = { size: 66, colour: PALETTE.ink, y: -2 };
const TYPED = { size: 62, colour: PALETTE.gold, y: -6 };

const LOOKS: Record<FrameTile['kind'], Lettering & { y: number; paint: Art['frames'][number] }> = {
  given: { size: 68, colour: PALETTE.cream, edged: true, y: 0, paint: () => {} },
  open: { ...INK, paint: card(PALETTE.amber, PALETTE.cream) },
  missed: {
    ...INK,
    paint(pen) {
      card(PALETTE.berry, PALETTE.coral)(pen);
      // A missed letter keeps its line, so that it differs by more than colour.
      slab(pen, 0, 38, 52, 5, 3, PALETTE.ink);
    },
  },
  hidden: { ...TYPED, paint: blank(PALETTE.violet, 3, PALETTE.lilac) },
  draft: { ...TYPED, paint: blank(PALETTE.violet, 3, PALETTE.gold) },
  cursor: { ...TYPED, paint: blank(PALETTE.gold, 6, PALETTE.gold) },
};

const ART: Art = { name: 'tile', width: 96, height: 120, frames: Object.values(LOOKS).map(({ paint }) => paint) };

/** One character of the word. The row places and scales it; its `card` is what drops, jumps and turns. */
export class Tile extends Phaser.GameObjects.Container {
  readonly card: Phaser.GameObjects.Container;
  private sharpness = 1;
  /** What is drawn. While the tile turns it lags behind `content`. */
  private drawn: FrameTile;

  constructor(
    scene: Phaser.Scene,
    public content: FrameTile,
  ) {
    super(scene);
    this.drawn = content;
    this.card = new Phaser.GameObjects.Container(scene);
    this.add(this.card);
  }

  layOut(x: number, y: number, pitch: number, ratio: number): void {
    this.setPosition(x, y).setScale(pitch / PITCH);
    this.sharpness = this.scale * ratio;
    this.draw(this.drawn);
  }

  show(content: FrameTile): void {
    this.content = content;
    this.draw(content);
  }

  /** Turns edge-on, takes its new content, and turns back. */
  flip(content: FrameTile, delay: number): void {
    this.content = content;
    this.scene.tweens.add({
      targets: this.card,
      scaleX: { from: 1, to: 0, ease: 'Sine.easeIn' },
      scaleY: { from: 1, to: 1.22, ease: 'Sine.easeOut' },
      duration: FLIP_MS / 2,
      delay,
      yoyo: true,
      onYoyo: () => this.drawn === this.content || this.draw(this.content),
    });
  }

  private draw(content: FrameTile): void {
    const { kind, text } = content;
    this.drawn = content;
    this.card.removeAll(true).add(imageOf(this.scene, ART, Object.keys(LOOKS).indexOf(kind), this.sharpness));
    if (text.trim()) this.card.add(labelOf(this.scene, text, LOOKS[kind], this.sharpness).setY(LOOKS[kind].y));
  }
}
