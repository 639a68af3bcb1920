import Phaser from 'phaser';

export const clamp = (value: number): number => Phaser.Math.Clamp(value, 0, 1);

/** Mixes two `#rrggbb` colours. */
export function mix(from: string, to: string, amount: number): string {
  const [start, end] = [Phaser.Display.Color.HexStringToColor(from), Phaser.Display.Color.HexStringToColor(to)];
  const { r, g, b } = Phaser.Display.Color.Interpolate.ColorWithColor(start, end, 1, amount);
  return Phaser.Display.Color.RGBToString(Math.round(r), Math.round(g), Math.round(b));
}

export function disc(pen: CanvasRenderingContext2D, x: number, y: number, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** A rounded rectangle about its centre. */
export function slab(
  pen: CanvasRenderingContext2D,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  colour: string,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
  pen.fill();
}

/** Fills a path that was made about the origin. */
export function stamp(
  pen: CanvasRenderingContext2D,
  path: Path2D,
  x: number,
  y: number,
  scale: number,
  colour: string,
  turn = 0,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(scale, scale);
  pen.fillStyle = colour;
  pen.fill(path);
  pen.restore();
}

export const TWINKLE = new Path2D('M0-1Q.16-.16 1 0 .16.16 0 1-.16.16-1 0-.16-.16 0-1z');

const paths = new Map<string, Path2D>();

export function pathOf(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}
