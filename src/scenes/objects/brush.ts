import { PALETTE } from '../../pictures/palette';

export const FONT = 'Nunito, ui-rounded, system-ui, sans-serif';

export const clamp = (value: number, low = 0, high = 1): number => Math.min(high, Math.max(low, value));

/** From 0 up past 1 and back to it, like something that lands with a spring. */
export const overshoot = (t: number): number => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;

/** Mixes two `#rrggbb` colours. */
export function mix(from: string, to: string, amount: number): string {
  const channel = (at: number): string => {
    const [a = 0, b = 0] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * amount)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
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

interface Lettering {
  size: number;
  colour: string;
  align?: CanvasTextAlign;
  /** A dark edge, for text that stands on the sky. */
  edged?: boolean;
}

/** Writes with capitals centred on `y`. */
export function write(pen: CanvasRenderingContext2D, text: string, x: number, y: number, style: Lettering): void {
  pen.font = `800 ${style.size}px ${FONT}`;
  pen.textAlign = style.align ?? 'center';
  const baseline = y + style.size * 0.355;
  if (style.edged) {
    pen.strokeStyle = PALETTE.night;
    pen.lineWidth = style.size * 0.2;
    pen.strokeText(text, x, baseline);
  }
  pen.fillStyle = style.colour;
  pen.fillText(text, x, baseline);
}
