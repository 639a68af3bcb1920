import type { FrameTile } from '../../app/present/frame';
import { PALETTE } from '../../pictures/palette';
import type { Point } from '../../pictures/picture';
import { clamp, overshoot, slab, write } from './brush';
import { Actor } from './painted';
import { layOutTiles, type TileLayout } from './tile-layout';
import type { Dial } from './tweened';

const FLIP_MS = 320;

/** A row of letter tiles: the word, or the title. */
export class Tiles extends Actor {
  private tiles: { face: FrameTile; was: FrameTile; flip: Dial }[] = [];
  private manner = { rightToLeft: false, large: false };
  private laidOut: { for: unknown; layout: TileLayout } | undefined;
  private readonly arrival = this.dial(1);
  private readonly wave = this.dial(1);
  private readonly shiver = this.dial(1);

  show(faces: FrameTile[], manner = { rightToLeft: false, large: false }): void {
    this.tiles = faces.map((face) => ({ face, was: face, flip: this.dial(1) }));
    this.manner = manner;
    this.laidOut = undefined;
  }

  /** Turns over, one after another, the tiles that have opened. Gives the moment at which each shows its letter. */
  turn(faces: FrameTile[], delay = 0): { at: Point; ms: number }[] {
    const opening = this.tiles.flatMap((tile, index) => {
      tile.was = tile.flip.value < 1 ? tile.was : tile.face;
      const face = faces[index] ?? tile.face;
      const opens = face.kind !== tile.face.kind && (face.kind === 'open' || face.kind === 'missed');
      tile.face = face;
      return opens ? [{ tile, index }] : [];
    });
    const gap = Math.min(110, 700 / opening.length);
    return opening.map(({ tile, index }, order) => {
      tile.flip.run(FLIP_MS, delay + order * gap);
      const { x = 0, y = 0 } = this.layout().centres[index] ?? {};
      return { at: [x, y], ms: delay + order * gap + FLIP_MS / 2 };
    });
  }

  dropIn(ms: number): void {
    this.arrival.run(ms);
  }

  celebrate(): void {
    this.wave.run(1000, 650);
  }

  shake(): void {
    this.shiver.run(380);
  }

  private layout(): TileLayout {
    const { boxes } = this.stage;
    if (this.laidOut?.for !== boxes) {
      const characters = this.tiles.map(({ face }) => (face.kind === 'given' ? face.text : 'x'));
      this.laidOut = {
        for: boxes,
        layout: layOutTiles(characters, boxes.word, boxes.rem * (this.manner.large ? 7 : 4.6), this.manner.rightToLeft),
      };
    }
    return this.laidOut.layout;
  }

  protected paint(pen: CanvasRenderingContext2D): void {
    const { pitch, centres } = this.layout();
    const shiver = Math.sin(this.shiver.value * 6 * Math.PI) * (1 - this.shiver.value) * pitch * 0.16;
    this.tiles.forEach(({ face, was, flip }, index) => {
      const { x = 0, y = 0 } = centres[index] ?? {};
      // Each tile takes its turn within one run of a dial.
      const turn = (dial: Dial): number => clamp((dial.value - (index / this.tiles.length) * 0.6) / 0.4);
      const lift = (1 - overshoot(turn(this.arrival))) * 1.3 + Math.sin(turn(this.wave) * Math.PI) * 0.3;
      const swell = 1 + Math.sin(flip.value * Math.PI) * 0.22;
      pen.save();
      pen.globalAlpha = clamp(turn(this.arrival) * 3);
      pen.translate(x + shiver, y - lift * pitch);
      pen.scale((Math.abs(Math.cos(flip.value * Math.PI)) * swell * pitch) / 100, (swell * pitch) / 100);
      paintTile(pen, flip.value < 0.5 ? was : face);
      pen.restore();
    });
  }
}

/** Paints one tile about the origin, at a pitch of 100. */
function paintTile(pen: CanvasRenderingContext2D, { kind, text }: FrameTile): void {
  if (kind === 'given') {
    write(pen, text, 0, 0, { size: 68, colour: PALETTE.cream, edged: true });
  } else if (kind === 'open' || kind === 'missed') {
    slab(pen, 0, 4, 90, 108, 19, kind === 'open' ? PALETTE.amber : PALETTE.berry);
    slab(pen, 0, -4, 90, 106, 19, kind === 'open' ? PALETTE.cream : PALETTE.coral);
    write(pen, text, 0, -2, { size: 66, colour: PALETTE.ink });
    // A missed letter keeps its line, so that it differs by more than colour.
    if (kind === 'missed') slab(pen, 0, 38, 52, 5, 3, PALETTE.ink);
  } else {
    slab(pen, 0, 0, 90, 114, 19, `${PALETTE.well}e0`);
    pen.strokeStyle = kind === 'cursor' ? PALETTE.gold : PALETTE.violet;
    pen.lineWidth = kind === 'cursor' ? 6 : 3;
    pen.stroke();
    slab(pen, 0, 38, 56, 7, 4, kind === 'hidden' ? PALETTE.lilac : PALETTE.gold);
    write(pen, text, 0, -6, { size: 62, colour: PALETTE.gold });
  }
}
