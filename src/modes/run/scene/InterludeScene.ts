import Phaser from 'phaser';
import type { Frame } from '../../../app/present/frame';
import { dressed } from '../../../pictures/dressed';
import type { Display, SceneData } from '../../../scenes/display';
import { type Art, imageOf } from '../../../scenes/objects/art';
import { burst } from '../../../scenes/objects/bursts';
import { squareIn } from '../../../scenes/objects/figure';
import { Landscape } from '../../../scenes/objects/landscape';
import { CROWS, heroArt } from '../../shared/scene/cast';
import type { InterludeLook } from '../view';
import { SIGNPOST, STALL } from './props';

/** The hero at the crow's stall, at a fork in the road, or at its end. The page has the choices. */
export class InterludeScene extends Phaser.Scene {
  private frame!: Frame;
  private stage!: Phaser.GameObjects.Container;
  private hero!: Phaser.GameObjects.Image;
  private crow!: Phaser.GameObjects.Image;
  /** Numbers that the tweens move, so that laying out afresh does not cut the show short. */
  private readonly show = { walk: 1, hop: 1 };
  private places = { hero: 0, crow: 0 };

  constructor(
    name: string,
    private readonly display: Display,
  ) {
    super(name);
  }

  private get won(): boolean {
    return (this.frame.own as InterludeLook).won;
  }

  create({ frame, before }: SceneData): void {
    this.frame = frame;
    new Landscape(this, this.display).show(frame);
    this.stage = this.add.container();
    const moves = before !== undefined && !this.display.reducedMotion;
    Object.assign(this.show, { walk: Number(!moves), hop: Number(!moves) });
    this.layOut();
    if (!moves) return;
    const onUpdate = (): void => this.move();
    this.tweens.add({ targets: this.show, walk: 1, duration: 900, ease: 'Sine.easeOut', onUpdate });
    this.tweens.add({ targets: this.show, hop: 1, delay: 800, duration: this.won ? 2000 : 700, onUpdate });
    const { x, y, width, height } = this.display.boxes.picture;
    for (const [index, across] of this.won ? [0.5, 0.2, 0.8].entries() : [])
      burst(this, this.display, 'confetti', [x + width * across, y + height * 0.5], 500 + index * 450);
  }

  react({ frame, before }: SceneData): void {
    if (!before || dressed(frame) !== dressed(before) || frame.backdrop !== before.backdrop)
      this.scene.restart({ frame });
  }

  /** The stage is measured in hundredths of the picture, from the ground in its middle. */
  layOut(): void {
    const box = this.display.boxes.picture;
    const { y, size: full } = squareIn(box);
    const unit = Math.min(full, box.width / 1.5) / 100;
    this.stage
      .removeAll(true)
      .setPosition(box.x + box.width / 2, y + full * 0.985)
      .setScale(unit);
    const put = (art: Art, x: number, y: number, size = 1): Phaser.GameObjects.Image => {
      const image = imageOf(this, art, 0, this.display.ratio * unit, size).setPosition(x, y);
      this.stage.add(image);
      return image;
    };
    const { screen } = this.frame;
    if (screen === 'stall') put(STALL, 24, -48);
    if (screen === 'doors') put(SIGNPOST, 26, -44);
    const [heroX, heroSize, crowX, crowY, crowSize] =
      screen === 'stall'
        ? [-46, 66, 28, -31.5, 1.7]
        : screen === 'doors'
          ? [-32, 72, 26, -84, 0.95]
          : this.won
            ? [-8, 92, 48, 0, 1.3]
            : [-34, 72, 32, 0, 2.6];
    this.crow = put(this.won ? CROWS.crow : CROWS.thief, crowX, crowY, crowSize);
    this.hero = put(
      heroArt(dressed(this.frame), screen === 'ending' && !this.won ? 'worried' : 'glad'),
      heroX,
      0,
      heroSize,
    ).setOrigin(0.5, 0.97);
    this.places = { hero: heroX, crow: crowY };
    this.move();
  }

  /** He walks in. Then the crow hops twice, or after a win he does, five times. */
  private move(): void {
    const { walk, hop } = this.show;
    const stride = Math.sin(walk * Math.PI * 4);
    const jump = Math.abs(Math.sin(hop * Math.PI * (this.won ? 5 : 2)));
    this.hero.setPosition(this.places.hero - (1 - walk) * 45, -Math.abs(stride) * 3 - (this.won ? jump * 12 : 0));
    this.hero.setAngle(stride * 6).setAlpha(Math.min(1, walk * 4));
    this.crow.setY(this.places.crow - (this.won ? 0 : jump * 4));
  }
}
