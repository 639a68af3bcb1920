import Phaser from 'phaser';
import type { RoundFrame } from '../../app/present/frame';
import { loadDrawing } from '../../content/drawings';
import { PALETTE } from '../../pictures/palette';
import type { Display } from '../display';
import { type Art, imageOf } from './art';
import { disc, slab } from './brush';
import { besideSign } from './figure';
import { labelOf } from './label';

/** The sign is drawn in units of which its board has this many a side. */
const BOARD = 100;
export const BOARD_TILT = 3;
const DRAWING = 76;
const TEXTURE = 'sign drawing';

const POST: Art = {
  name: 'sign post',
  width: 16,
  height: 100,
  frames: [
    (pen) => {
      slab(pen, 0, 0, 15, 100, 2, PALETTE.ink);
      slab(pen, 0, 0, 10, 100, 0, PALETTE.wood);
      slab(pen, 3, 0, 4, 100, 0, PALETTE.bark);
    },
  ],
};

const FRAME: Art = {
  name: 'sign board',
  width: BOARD + 4,
  height: BOARD + 4,
  frames: [
    (pen) => {
      slab(pen, 0, 0, BOARD + 2, BOARD + 2, 14, PALETTE.ink);
      slab(pen, 0, 0, BOARD - 3, BOARD - 3, 12, PALETTE.bark);
      slab(pen, 0, -1.2, BOARD - 3, BOARD - 5.4, 12, PALETTE.wood);
      // Darker than the tiles, so that an egg, a sheep or a white flag shows on it.
      slab(pen, 0, 0, BOARD - 14, BOARD - 14, 8, PALETTE.canvas);
      for (const x of [-1, 1]) for (const y of [-1, 1]) disc(pen, x * 43, y * 43, 1.5, PALETTE.ink);
    },
  ],
};

/**
 * Stands `holder` where the sign goes, with a post that reaches `down` of the way into the board's square. Gives the
 * post, the container on its top, and how many canvas pixels each unit of that has.
 */
export function standPost(
  holder: Phaser.GameObjects.Container,
  { boxes, ratio }: Display,
  down: number,
): { post: Phaser.GameObjects.Image; top: Phaser.GameObjects.Container; sharpness: number } {
  const { x, y, size } = besideSign(boxes.picture).board;
  const [unit, foot] = [size / BOARD, boxes.picture.y + boxes.picture.height];
  const height = foot - y - size * down;
  const post = imageOf(holder.scene, POST, 0, ratio, unit).setY(-height / 2);
  const top = new Phaser.GameObjects.Container(holder.scene, 0, -height).setScale(unit);
  holder.setPosition(x + size / 2, foot).add([post.setDisplaySize(post.displayWidth, height), top]);
  return { post, top, sharpness: ratio * unit };
}

/** A signpost in the field, with the picture of the word or of its clue. */
export class Sign extends Phaser.GameObjects.Container {
  private emoji: string | undefined;
  /** `null` where the game has no drawing, so that the device's own emoji is shown. */
  private drawing: HTMLImageElement | null | undefined;

  constructor(
    scene: Phaser.Scene,
    private readonly display: Display,
  ) {
    super(scene);
    scene.add.existing(this).setVisible(false);
  }

  /** Shows the sign at once. Its drawing is fetched even while it is hidden, to be ready for the end of the round. */
  show(sign: RoundFrame['sign']): void {
    this.setVisible(Boolean(sign?.shown));
    if (sign?.emoji !== this.emoji) void this.load(sign?.emoji);
    this.layOut();
  }

  /** Like `show`, but a sign that was hidden springs up, unless something else `stood` there. */
  raise(sign: RoundFrame['sign'], stood: boolean): void {
    if (this.visible === Boolean(sign?.shown)) return;
    this.show(sign);
    if (stood || !this.visible || this.display.reducedMotion) return;
    this.setScale(0).setAngle(-14);
    this.scene.tweens.add({ targets: this, scale: 1, angle: 0, delay: 200, duration: 420, ease: 'Back.easeOut' });
  }

  layOut(): void {
    this.removeAll(true);
    if (!this.visible) return;
    const { top, sharpness } = standPost(this, this.display, 0.5);
    top.setAngle(BOARD_TILT).add([imageOf(this.scene, FRAME, 0, sharpness), ...this.picture(sharpness)]);
  }

  private picture(sharpness: number): Phaser.GameObjects.GameObject[] {
    const { scene, drawing, emoji = '' } = this;
    if (drawing === null) return [labelOf(scene, emoji, { size: 60, colour: PALETTE.ink }, sharpness)];
    if (!drawing) return [];
    // One texture serves every word, so that a long sitting does not pile them up.
    const pixels = Math.ceil(DRAWING * sharpness);
    if (scene.textures.exists(TEXTURE)) scene.textures.remove(TEXTURE);
    const pen = scene.textures.createCanvas(TEXTURE, pixels, pixels)?.context;
    const edge = pixels * 0.03;
    // A dark edge sets a pale drawing, such as a banana, off from the board.
    if (pen) Object.assign(pen, { shadowColor: PALETTE.ink, shadowBlur: edge });
    pen?.drawImage(drawing, edge, edge, pixels - 2 * edge, pixels - 2 * edge);
    return [new Phaser.GameObjects.Image(scene, 0, 0, TEXTURE).setDisplaySize(DRAWING, DRAWING)];
  }

  private async load(emoji: string | undefined): Promise<void> {
    this.emoji = emoji;
    this.drawing = undefined;
    const drawing = emoji ? await imageFor(emoji).catch(() => null) : undefined;
    // The scene may have ended, or moved on to another word.
    if (!this.scene || emoji !== this.emoji) return;
    this.drawing = drawing;
    this.layOut();
    if (this.visible) this.display.wake();
  }
}

async function imageFor(emoji: string): Promise<HTMLImageElement | null> {
  const src = await loadDrawing(emoji);
  if (!src) return null;
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}
