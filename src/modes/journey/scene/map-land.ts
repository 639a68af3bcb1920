import Phaser from 'phaser';
import type { Box, Frame } from '../../../app/present/frame';
import { seeded } from '../../../core/random';
import { PALETTE } from '../../../pictures/palette';
import type { Point } from '../../../pictures/picture';
import type { Display } from '../../../scenes/display';
import { mix } from '../../../scenes/objects/brush';
import { Landscape, ridge } from '../../../scenes/objects/landscape';
import type { Horizon } from '../../../scenes/objects/sky';
import { LANDS } from '../../shared/art/lands';
import { ROADS } from '../art/road-points';
import type { MapLook } from '../look';

/** The same test as the page's style sheet makes of the same box. */
const roadIn = (box: Box): (typeof ROADS)['tall'] => ROADS[box.width > box.height * 1.2 ? 'wide' : 'tall'];

/** A point of the road. The stops are at whole numbers from 0, and it leaves the map at -1 and after the last. */
export function alongRoad(box: Box, along: number): Point {
  const { points } = roadIn(box);
  const at = (axis: 0 | 1): number =>
    Phaser.Math.Interpolation.CatmullRom(
      points.map((point) => point[axis]),
      (along + 1) / (points.length - 1),
    );
  return [box.x + (at(0) * box.width) / 100, box.y + (at(1) * box.height) / 100];
}

/** The radius of a stop, which all else on the map is scaled by. */
export function stopRadius({ boxes: { picture, rem } }: Display): number {
  return Math.max(17, Math.min(Math.sqrt(picture.width * picture.height) / 19, rem * 2));
}

/** A land from above: its skyline far off, and a road that winds towards it. */
export class MapLand extends Landscape {
  private map: MapLook | undefined;

  override show(frame: Frame): void {
    this.map = frame.own as MapLook;
    this.variant = `map of ${this.map.stops.length}`;
    super.show(frame);
  }

  protected override horizon(): Horizon {
    const box = this.display.boxes.picture;
    const ground = box.y + (box.height * roadIn(box).horizon) / 100;
    return { centre: box.x + box.width * 0.47, ground, size: Math.min(ground * 1.25, box.width * 0.66) };
  }

  protected override paintForeground(pen: CanvasRenderingContext2D, horizon: Horizon): void {
    const { page, picture: box } = this.display.boxes;
    const { ground, road } = LANDS[this.map?.land ?? 'farm'].map;
    // Bands that darken towards the eye give the ground its depth.
    for (let band = 0; band < 5; band++) {
      const top = { ...horizon, ground: horizon.ground + (band * (box.y + box.height - horizon.ground)) / 4.6 };
      const colour = mix(ground, this.tone('trees'), band * 0.055);
      this.paintHill(pen, ridge(top, 0, 0.012 + band * 0.012, 2.4 + (band % 2), band * 2.1), page.height + 20, colour);
    }
    const radius = stopRadius(this.display);
    const trail = Array.from({ length: 133 }, (_, step) => alongRoad(box, step / 12 - 1));
    // The ending has no road.
    if (this.map?.stops.length) this.paintRoad(pen, trail, radius, road, ground);
    const chance = seeded(8);
    const plants = Array.from(
      { length: 70 },
      () =>
        [chance() * page.width, horizon.ground + (0.06 + chance()) * (box.y + box.height - horizon.ground)] as const,
    );
    const taken = [...trail];
    for (const [x, y] of plants.sort((a, b) => a[1] - b[1])) {
      const size = radius * (1.1 + (0.9 * (y - horizon.ground)) / box.height);
      if (taken.some(([across, down]) => Math.hypot(across - x, down - (y - size * 0.4)) < radius * 1.55)) continue;
      taken.push([x, y - size * 0.4]);
      pen.fillStyle = `${PALETTE.ink}26`;
      pen.beginPath();
      pen.ellipse(x, y + size * 0.2, size * 0.3, size * 0.08, 0, 0, 2 * Math.PI);
      pen.fill();
      this.paintPlant(pen, x, y, size);
    }
  }

  private paintRoad(pen: CanvasRenderingContext2D, trail: Point[], radius: number, road: string, ground: string): void {
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
    for (const [width, colour] of [
      [1.15, mix(ground, PALETTE.ink, 0.35)],
      [0.9, road],
    ] as const) {
      pen.beginPath();
      for (const [x, y] of trail) pen.lineTo(x, y);
      Object.assign(pen, { lineWidth: radius * width, strokeStyle: colour }).stroke();
    }
    pen.setLineDash([0, radius * 0.5]);
    Object.assign(pen, { lineWidth: radius * 0.15, strokeStyle: mix(road, PALETTE.ink, 0.25) }).stroke();
    pen.setLineDash([]);
  }
}
