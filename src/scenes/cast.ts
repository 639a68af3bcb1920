import type Phaser from 'phaser';
import type { Frame, RoundFrame } from '../app/present/frame';
import type { Picture, Point } from '../pictures/picture';
import { Bursts } from './objects/bursts';
import { Puppet } from './objects/figure';
import { Hud } from './objects/hud';
import { Landscape } from './objects/landscape';
import { Tiles } from './objects/tiles';
import { TimeBar } from './objects/time-bar';
import type { Stage } from './stage';

/** The objects that a scene is made of, from back to front. */
export class Cast {
  readonly landscape: Landscape;
  readonly puppet: Puppet;
  /** Behind the tiles, so that they never hide a letter. */
  private readonly sparks: Bursts;
  readonly tiles: Tiles;
  private readonly hud: Hud;
  private readonly timeBar: TimeBar;
  readonly bursts: Bursts;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly stage: Stage,
  ) {
    this.landscape = new Landscape(scene, stage);
    this.puppet = new Puppet(scene, stage);
    this.sparks = new Bursts(scene, stage);
    this.tiles = new Tiles(scene, stage);
    this.hud = new Hud(scene, stage);
    this.timeBar = new TimeBar(scene, stage);
    this.bursts = new Bursts(scene, stage);
  }

  /** Stands as the frame says. Only the light changes slowly, from what it was `before`. */
  show(frame: Frame, before?: Frame): void {
    this.landscape.show(before ?? frame);
    this.landscape.show(frame, 700);
    this.puppet.show(frame);
    this.tiles.show(frame.tiles, frame.round);
    if (!frame.round) return;
    this.hud.show(frame.round);
    this.timeBar.show(frame.round);
  }

  /** Moves the hearts, score and clock on. */
  count(round: RoundFrame): void {
    this.hud.advance(round);
    this.timeBar.show(round);
  }

  perform(name: keyof Picture['acts'], frame: Frame): void {
    for (const { kind, at, ms } of this.puppet.perform(name, frame)) {
      this.bursts.burst(kind, this.puppet.place(at), ms);
    }
  }

  /** Turns over the letters that were found, each with a burst, and tells where they are. */
  openTiles(frame: Frame): Point[] {
    const turning = this.tiles.turn(frame.tiles);
    for (const { at, ms } of turning) this.sparks.burst('spark', at, ms);
    return turning.map(({ at }) => at);
  }

  /** The jolt of a lost life. */
  jolt(livesLeft: number): void {
    this.bursts.burst('heart', this.hud.heart(livesLeft).at);
    if (this.stage.still) return;
    const camera = this.scene.cameras.main;
    // Phaser scales a shake by the camera's size and twice by its zoom; this comes to about four CSS pixels.
    camera.shake(170, 4 / (Math.max(camera.width, camera.height) * camera.zoom), true);
  }
}
