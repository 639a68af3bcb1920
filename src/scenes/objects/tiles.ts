import Phaser from 'phaser';
import type { FrameTile } from '../../app/present/frame';
import type { Point } from '../../pictures/picture';
import type { Display } from '../display';
import { FLIP_MS, PITCH, Tile } from './tile';
import { layOutTiles } from './tile-layout';

/** A row of letter tiles: the word, or the title. */
export class Tiles extends Phaser.GameObjects.Container {
  private tiles: Tile[] = [];
  private options = { rightToLeft: false, large: false };

  constructor(
    scene: Phaser.Scene,
    private readonly display: Display,
  ) {
    super(scene);
    scene.add.existing(this);
  }

  /** Shows these tiles at once, without animation. */
  show(contents: FrameTile[], options = { rightToLeft: false, large: false }): void {
    this.scene.tweens.killTweensOf(this.tiles.map(({ card }) => card));
    this.tiles = contents.map((content) => new Tile(this.scene, content));
    this.options = options;
    this.removeAll(true).add(this.tiles).layOut();
  }

  layOut(): void {
    const { boxes, ratio } = this.display;
    const characters = this.tiles.map(({ content }) => (content.kind === 'given' ? content.text : 'x'));
    const largest = boxes.rem * (this.options.large ? 7 : 4.6);
    const { pitch, centres } = layOutTiles(characters, boxes.word, largest, this.options.rightToLeft);
    for (const [index, { x, y }] of centres.entries()) this.tiles[index]?.layOut(x, y, pitch, ratio);
  }

  /** Turns over, one after another, the tiles that have opened. Gives the moment at which each shows its letter. */
  turn(contents: FrameTile[], delay = 0): { at: Point; ms: number }[] {
    const changed = this.tiles.flatMap((tile, index) => {
      const content = contents[index] ?? tile.content;
      return content.kind === tile.content.kind && content.text === tile.content.text ? [] : [{ tile, content }];
    });
    const opening = changed.filter(({ content }) => content.kind === 'open' || content.kind === 'missed');
    const flipping = this.display.reducedMotion ? [] : opening;
    for (const change of changed) if (!flipping.includes(change)) change.tile.show(change.content);
    const gap = Math.min(110, 700 / opening.length);
    return flipping.map(({ tile, content }, order) => {
      tile.flip(content, delay + order * gap);
      return { at: [tile.x, tile.y], ms: delay + order * gap + FLIP_MS / 2 };
    });
  }

  dropIn(ms: number): void {
    if (this.display.reducedMotion) return;
    for (const { card } of this.tiles) card.setY(-1.3 * PITCH).setAlpha(0);
    this.inTurn(ms * 0.6, 0, {
      y: { value: 0, ease: 'Back.easeOut' },
      alpha: { value: 1, duration: ms * 0.13 },
      duration: ms * 0.4,
    });
  }

  celebrate(): void {
    if (!this.display.reducedMotion)
      this.inTurn(600, 650, { y: -0.3 * PITCH, ease: 'Sine.easeOut', duration: 200, yoyo: true });
  }

  shake(): void {
    if (this.display.reducedMotion) return;
    const reach = (this.tiles[0]?.scale ?? 0) * PITCH * 0.16;
    this.scene.tweens.add({
      targets: this,
      x: [0, 0.9, -0.75, 0.6, -0.4, 0.25, -0.1, 0].map((share) => share * reach),
      duration: 380,
    });
  }

  /** The same tween for every tile, their starts spread over `ms`. */
  private inTurn(ms: number, delay: number, tween: Omit<Phaser.Types.Tweens.TweenBuilderConfig, 'targets'>): void {
    for (const [index, { card }] of this.tiles.entries()) {
      this.scene.tweens.add({ ...tween, targets: card, delay: delay + (index / this.tiles.length) * ms });
    }
  }
}
