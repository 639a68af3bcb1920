import { seeded } from '../../core/random';
import type { Tone } from '../../pictures/backdrop';
import { PALETTE } from '../../pictures/palette';
import { clamp, disc, stamp, TWINKLE } from './brush';

export interface Horizon {
  centre: number;
  ground: number;
  size: number;
}

interface Light {
  /** Of the page. */
  width: number;
  /** How far the sun has sunk, and how far a win has brought the morning, from 0 to 1. */
  dusk: number;
  dawn: number;
  /** How much the stars show before it sinks. */
  twilight: number;
  tone(name: Tone): string;
}

const MOON = new Path2D('M.2-1A1 1 0 1 0 1 .3.820.82 0 0 1 .2-1z');

const scatter = seeded(11);
const STARS = Array.from({ length: 70 }, () => ({ x: scatter(), y: scatter() ** 1.4, size: scatter() }));
const CLOUDS = [
  [-0.52, 0.66, 0.3],
  [0.56, 0.5, 0.24],
  [1.25, 0.8, 0.36],
  [1.9, 0.55, 0.26],
  [-1.3, 0.45, 0.3],
] as const;

export function paintSky(pen: CanvasRenderingContext2D, { centre, ground, size }: Horizon, light: Light): void {
  const { width, dusk, dawn, tone } = light;
  const dark = dusk * (1 - dawn);
  const sky = pen.createLinearGradient(0, 0, 0, ground - size * 0.12);
  sky.addColorStop(0.08, tone('top'));
  sky.addColorStop(0.62, tone('middle'));
  sky.addColorStop(1, tone('low'));
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width + 1, ground);

  for (const star of STARS.slice(0, width > ground * 1.2 ? 70 : 40)) {
    pen.globalAlpha = clamp((dark + light.twilight) * 1.1 - star.y * 0.9) * (1 - dawn);
    const [x, y] = [star.x * width, star.y * ground * 0.7];
    if (star.size > 0.86) stamp(pen, TWINKLE, x, y, size * 0.014, PALETTE.cream);
    else disc(pen, x, y, size * (0.0018 + star.size * 0.0024), PALETTE.cream);
  }
  pen.globalAlpha = clamp(dark * 2.5 - 1.3);
  stamp(pen, MOON, centre - size * 0.36, ground - size * (0.66 + dark * 0.12), size * 0.055, PALETTE.cream);

  const sunY = ground - size * (0.4 - dark * 0.5 + dawn * 0.1);
  paintRays(pen, centre, sunY, size, dawn);
  for (const [radius, alpha] of [
    [0.5, 0.1],
    [0.41, 0.16],
    [0.33, 1],
  ] as const) {
    pen.globalAlpha = alpha;
    disc(pen, centre, sunY, size * radius, tone('sun'));
  }

  pen.globalAlpha = 0.5;
  pen.fillStyle = tone('cloud');
  pen.beginPath();
  for (const [across, up, length] of CLOUDS) {
    const [x, y, long] = [centre + size * (across + dark * 0.06), ground - size * up, size * length];
    pen.roundRect(x - long / 2, y, long, long * 0.14, long);
    pen.roundRect(x - long * 0.3, y - long * 0.1, long * 0.45, long * 0.2, long);
    pen.roundRect(x - long * 0.1, y + long * 0.17, long * 0.75, long * 0.07, long);
  }
  pen.fill();
  pen.globalAlpha = 1;
}

function paintRays(pen: CanvasRenderingContext2D, x: number, y: number, size: number, dawn: number): void {
  if (dawn === 0) return;
  pen.globalAlpha = dawn * 0.13;
  pen.fillStyle = PALETTE.cream;
  pen.beginPath();
  for (let ray = 0; ray < 7; ray++) {
    const angle = Math.PI * (0.85 + ray / 6 + dawn * 0.1);
    pen.moveTo(x, y);
    pen.arc(x, y, size * 3, angle, angle + 0.2);
  }
  pen.fill();
}
