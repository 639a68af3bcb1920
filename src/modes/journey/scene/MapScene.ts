import Phaser from 'phaser';
import type { Frame } from '../../../app/present/frame';
import { PICTURES } from '../../../pictures';

import { inOutfit } from '../../../pictures/outfits';
import { PALETTE } from '../../../pictures/palette';
import type { Point } from '../../../pictures/picture';
import type { Display, SceneData } from '../../../scenes/display';
import { type Art, imageOf } from '../../../scenes/objects/art';
import { burst } from '../../../scenes/objects/bursts';
import { labelOf } from '../../../scenes/objects/label';
import { LANDS } from '../../shared/art/lands';
import { CROWS, heroArt } from '../../shared/scene/cast';
import { wearing } from '../art/hats';
import type { MapLook } from '../look';
import { CHICKS, CLEARED, LOCKED, OPEN, STAR, STONE } from './map-art';
import { alongRoad, MapLand, stopRadius } from './map-land';

const STAR_MS = 380;
const WALK_MS = 1300;

/** A page of a map: its land, its stops with their stars, the hero and the crow. The page's buttons lie over the stops. */
export class MapScene extends Phaser.Scene {
  private frame!: Frame;
  private land!: MapLand;
  private pieces!: Phaser.GameObjects.Container;
  /** Numbers that the tweens move, so that laying out afresh does not cut the show short. */
  private readonly show = { stars: 3, hero: 0 };
  private landing: Phaser.GameObjects.Image[] = [];
  private hero: Phaser.GameObjects.Image | undefined;

  constructor(
    name: string,
    private readonly display: Display,
  ) {
    super(name);
  }

  private get map(): MapLook {
    return this.frame.own as MapLook;
  }

  private heroArt(): Art {
    return heroArt(wearing(inOutfit(PICTURES[this.frame.picture], this.frame.outfit), this.map.hat));
  }

  create({ frame, before }: SceneData): void {
    this.land = new MapLand(this, this.display);
    this.pieces = this.add.container();
    this.open(frame, before?.screen === 'over');
  }

  react({ frame }: SceneData): void {
    const look = ({ own, picture }: Frame): string => JSON.stringify([own, picture]);
    if (look(frame) !== look(this.frame)) this.open(frame, false);
  }

  layOut(): void {
    this.pieces.removeAll(true);
    [this.landing, this.hero] = [[], undefined];
    if (this.map.stops.length > 0) this.layOutRoad(this.map);
    else this.layOutEnding();
    this.move();
  }

  /** Shows a page. When the player has `arrived` from a stop, its stars land and the hero walks on. */
  private open(frame: Frame, arrived: boolean): void {
    this.frame = frame;
    const { stops, hero = 0, cleared, land } = this.map;
    this.land.show(frame);
    this.tweens.killAll();
    Object.assign(this.show, { stars: 3, hero });
    this.layOut();
    if (this.display.reducedMotion) return;
    const { x, y, width, height } = this.display.boxes.picture;
    for (const [index, across] of [0.25, 0.75, 0.5].entries()) {
      const kind = stops.length > 0 ? LANDS[land].weather.burst : 'confetti';
      burst(this, this.display, kind, [x + width * across, y + height * (stops.length > 0 ? 0.15 : 0.4)], index * 350);
    }
    if (!arrived || cleared === undefined) return;
    const stars = stops[cleared]?.stars ?? 0;
    const onUpdate = (): void => this.move();
    Object.assign(this.show, { stars: 0, hero: hero === cleared + 1 ? cleared : hero });
    this.move();
    this.tweens.add({ targets: this.show, stars, delay: 300, duration: stars * STAR_MS, onUpdate });
    this.tweens.add({
      targets: this.show,
      hero,
      delay: 400 + stars * STAR_MS,
      duration: WALK_MS,
      ease: 'Sine.easeInOut',
      onUpdate,
    });
    for (const [index, star] of this.landing.entries())
      burst(this, this.display, 'spark', [star.x, star.y], 300 + (index + 1) * STAR_MS);
  }

  private put(art: Art, frame: number, size: number, [x, y]: Point): Phaser.GameObjects.Image {
    const image = imageOf(this, art, frame, this.display.ratio, size).setPosition(x, y);
    this.pieces.add(image);
    return image;
  }

  private layOutRoad({ stops, hero, cleared }: MapLook): void {
    const box = this.display.boxes.picture;
    const radius = stopRadius(this.display);
    for (const [nth, { number, stars, open, rival }] of stops.entries()) {
      const [x, y] = alongRoad(box, nth);
      this.put(STONE, open ? (stars > 0 ? CLEARED : OPEN) : LOCKED, radius, [x, y]);
      const lettering = { size: radius * (number > 99 ? 0.75 : 0.95), colour: open ? PALETTE.ink : PALETTE.lilac };
      this.pieces.add(labelOf(this, String(number), lettering, this.display.ratio).setPosition(x, y - radius * 0.05));
      for (const index of stars > 0 ? [0, 1, 2] : []) {
        const at: Point = [x + (index - 1) * radius * 0.72, y + radius * (index === 1 ? 1.14 : 0.94)];
        this.put(STAR, 0, radius * 0.36, at);
        const won = index < stars && this.put(STAR, 1, radius * 0.36, at);
        if (won && nth === cleared) this.landing.push(won.setData('scale', won.scale));
      }
      if (rival && stars === 0)
        this.put(CROWS[rival], 0, radius * 0.11, [
          x + radius * (nth === hero ? 1.9 : 0.1),
          y - radius * (nth === hero ? 0 : 1),
        ]);
    }
    if (hero !== undefined) this.hero = this.put(this.heroArt(), 0, radius * 3, [0, 0]).setOrigin(0.5, 0.97);
  }

  private layOutEnding(): void {
    const { x, y, width, height } = this.display.boxes.picture;
    const size = Math.min(height * 0.62, width * 0.56);
    const [middle, ground] = [x + width / 2, y + height * 0.86];
    this.put(this.heroArt(), 0, size, [middle - size * 0.56, ground]).setOrigin(0.5, 0.97);
    this.put(CHICKS, 0, size / 62, [middle + size * 0.14, ground]);
    this.put(CROWS.crow, 0, size / 52, [middle + size * 0.58, ground + size * 0.06]);
  }

  private move(): void {
    const box = this.display.boxes.picture;
    const radius = stopRadius(this.display);
    for (const [index, star] of this.landing.entries()) {
      const landed = Phaser.Math.Clamp(this.show.stars - index, 0, 1);
      star
        .setAlpha(landed)
        .setScale(star.getData('scale') * (1 + 3 * (1 - landed) ** 2))
        .setAngle((1 - landed) * -120);
    }
    const [x, y] = alongRoad(box, this.show.hero);
    const stride = Math.sin(this.show.hero * Math.PI * 6);
    // He stands on top of a stop, and comes down to the road between two.
    const lift = 0.8 * Math.cos(this.show.hero * Math.PI) ** 2 + 0.2 * Math.abs(stride);
    this.hero?.setPosition(x, y - radius * lift).setAngle(stride * 7);
  }
}
