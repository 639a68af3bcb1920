import Phaser from 'phaser';
import type { Frame } from '../app/present/frame';
import type { Animations, Point } from '../pictures/picture';
import type { Display, SceneData } from './display';
import { burst } from './objects/bursts';
import { Figure } from './objects/figure';
import { Hearts } from './objects/hearts';
import { Landscape } from './objects/landscape';
import { Score } from './objects/score';
import { Sign } from './objects/sign';
import { Tiles } from './objects/tiles';
import type { Layer, SceneParts, ScreenScene } from './parts';

/** What Menu, Play and GameOver share: the same objects, and the ways in which they move together. */
export abstract class BaseScene extends Phaser.Scene implements ScreenScene {
  protected landscape!: Landscape;
  protected figure!: Figure;
  protected tiles!: Tiles;
  private sign!: Sign;
  private hearts!: Hearts;
  private score!: Score;
  private layer: Layer | undefined;

  constructor(
    key: string,
    protected readonly display: Display,
  ) {
    super(key);
  }

  /** Phaser calls this before `create`. The objects go from back to front. */
  init({ parts: { Layer } }: { parts: SceneParts }): void {
    this.landscape = new Landscape(this, this.display);
    this.sign = new Sign(this, this.display);
    this.layer = Layer && new Layer(this, this.display);
    this.figure = new Figure(this, this.display);
    this.tiles = new Tiles(this, this.display);
    this.hearts = new Hearts(this, this.display);
    this.score = new Score(this, this.display);
  }

  abstract react(data: SceneData): void;

  /** Fits the images and texts to the boxes, and writes the texts again. Painted objects read the boxes as they paint. */
  layOut(): void {
    for (const object of [this.sign, this.tiles, this.hearts, this.score]) object.layOut();
    this.layer?.layOut?.();
  }

  /** Shows the frame at once. Only the light changes slowly, from what it was `before`. */
  protected show(frame: Frame, before?: Frame): void {
    this.landscape.show({ ...frame, round: (before ?? frame).round });
    this.landscape.show(frame, 700);
    this.figure.show(frame);
    this.sign.show(frame.round?.sign);
    this.tiles.show(frame.tiles, frame.round);
    if (frame.round) for (const object of [this.hearts, this.score]) object.show(frame.round);
    this.layer?.show(frame);
  }

  /** Moves the sign, the hearts, the score and the mode's layer on. */
  protected advance(frame: Frame): void {
    const { round } = frame;
    if (!round) return;
    this.sign.raise(round.sign, this.figure.isAside);
    this.figure.makeRoom(round);
    this.hearts.advance(round);
    this.score.advance(round);
    this.layer?.show(frame);
  }

  protected animate(name: keyof Animations, frame: Frame): void {
    for (const { kind, at, ms } of this.figure.play(name, frame))
      burst(this, this.display, kind, this.figure.pointAt(at), ms);
  }

  /** Turns over the letters that were found, each with sparks, and tells where they are. */
  protected openTiles(frame: Frame): Point[] {
    return this.tiles.turn(frame.tiles).map(({ at, ms }) => {
      const sparkle = (): void => {
        const sparks = burst(this, this.display, 'spark', at);
        // Sparks must never hide a letter.
        if (sparks) this.children.moveBelow(sparks, this.tiles);
      };
      // They are made when they are due, which spares the frame that answers the key.
      this.tweens.addCounter({ delay: ms, duration: 1, onComplete: sparkle });
      return at;
    });
  }

  /** The jolt of a lost life. */
  protected jolt(livesLeft: number): void {
    if (this.display.reducedMotion) return;
    burst(this, this.display, 'heart', this.hearts.heartAt(livesLeft).at);
    const camera = this.cameras.main;
    // Phaser scales a shake by the camera's size and twice by its zoom; this comes to about four CSS pixels.
    camera.shake(170, 4 / (Math.max(camera.width, camera.height) * camera.zoom), true);
  }
}
