import type { Colour } from './palette';
import type { Point, Shape, Track } from './picture';

function trace(steps: number, point: (along: number) => Point): Point[] {
  return Array.from({ length: steps + 1 }, (_, step) => point(step / steps));
}

/** A closed outline that starts at the top and runs anticlockwise, as a hand draws it. */
export function ring(x: number, y: number, across: number, down = across): Point[] {
  return trace(48, (t) => [x - across * Math.sin(t * 2 * Math.PI), y - down * Math.cos(t * 2 * Math.PI)]);
}

export function bend(from: Point, pull: Point, to: Point): Point[] {
  const at = (t: number, axis: 0 | 1): number =>
    (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * pull[axis] + t ** 2 * to[axis];
  return trace(10, (t) => [at(t, 0), at(t, 1)]);
}

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

/** A filled shape with the usual dark outline. */
export function inked(path: string, fill: Colour, more?: Partial<Shape>): Shape {
  return { path, fill, line: 'ink', width: 0.9, ...more };
}

function lengthOf(points: readonly Point[]): number {
  return points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? point, point), 0);
}

/** The first `fraction` of a line, by length. */
export function partOf(points: readonly Point[], fraction: number): Point[] {
  let toGo = lengthOf(points) * fraction;
  const part: Point[] = [];
  for (const point of points) {
    const from = part.at(-1) ?? point;
    const step = distance(from, point);
    if (step > toGo) {
      const t = toGo / step;
      return [...part, [from[0] + (point[0] - from[0]) * t, from[1] + (point[1] - from[1]) * t]];
    }
    toGo -= step;
    part.push(point);
  }
  return part;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

/** Keys that go to and fro between two values, `beat` ms apart. */
export function sway(start: number, beat: number, count: number, a: number, b: number): Track {
  return Object.fromEntries(Array.from({ length: count }, (_, n) => [start + n * beat, n % 2 ? b : a]));
}
