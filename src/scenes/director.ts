import Phaser from 'phaser';
import type { Boxes, Frame } from '../app/present/frame';
import type { AppEvent } from '../app/state';
import { Boot } from './Boot';
import { GameOver } from './GameOver';
import { Menu } from './Menu';
import { Play } from './Play';
import type { Stage } from './stage';

const MOST_PIXELS_PER_POINT = 3;

/** Runs Phaser: starts the scene that the screen names, keeps the canvas sharp, and lets the loop sleep. */
export class Director {
  private readonly game: Phaser.Game;
  private readonly stage: Stage;
  private readonly scenes: { menu: Menu; play: Play; over: GameOver };
  private showing: Menu | Play | GameOver | undefined;
  private ratio = 1;
  /** The next frame is left to the page, so that a key's mark does not wait for the canvas. */
  private yielding = false;

  constructor(
    parent: HTMLElement,
    private readonly measure: () => Boxes,
    private frame: Frame,
    onReady: () => void,
  ) {
    const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
    this.stage = {
      boxes: measure(),
      glance: 0,
      changed: true,
      get still() {
        return lessMotion.matches;
      },
    };
    this.scenes = { menu: new Menu(this.stage), play: new Play(this.stage), over: new GameOver(this.stage) };
    this.game = new Phaser.Game({
      type: Phaser.CANVAS,
      parent,
      width: 1,
      height: 1,
      banner: false,
      autoFocus: false,
      clearBeforeRender: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      fps: { smoothStep: false },
      scale: { expandParent: false },
      callbacks: { postBoot: () => this.boot(onReady) },
    });
  }

  show(frame: Frame, events: AppEvent[]): void {
    const before = this.frame;
    this.frame = frame;
    if (!this.showing) return;
    this.wake();
    this.stage.glance = frame.round?.glance ?? 0;
    this.yielding = frame.screen === before.screen && events.some(({ type }) => type === 'hit' || type === 'miss');
    if (frame.screen === before.screen && frame.round?.id === before.round?.id)
      this.showing.react({ frame, before, events });
    else this.start(before, events);
  }

  resize(boxes: Boxes): void {
    this.stage.boxes = boxes;
    if (!this.game.isRunning) return;
    const { scale, canvas, scene } = this.game;
    this.ratio = Math.min(devicePixelRatio, MOST_PIXELS_PER_POINT);
    const [width, height] = [Math.round(boxes.page.width * this.ratio), Math.round(boxes.page.height * this.ratio)];
    const resized = width !== canvas.width || height !== canvas.height;
    if (resized) scale.resize(width, height);
    for (const running of scene.getScenes()) this.aim(running);
    // Resizing wipes the canvas, so it is painted at once rather than left black for a frame.
    this.stage.changed = true;
    this.yielding = false;
    if (resized && this.showing) this.game.step(performance.now(), 0);
    this.wake();
  }

  private boot(onReady: () => void): void {
    const { scene, events } = this.game;
    for (const [key, instance] of Object.entries(this.scenes)) scene.add(key, instance);
    scene.add('boot', new Boot(this.stage), true, { frame: this.frame });
    this.resize(this.stage.boxes);
    events.on('poststep', () => this.skipIfUnchanged());
    events.on('postrender', () => this.sleepIfStill());
    events.once('booted', () => {
      scene.stop('boot');
      this.start(undefined, []);
      events.once('postrender', onReady);
      this.wake();
    });
    document.fonts.addEventListener('loadingdone', () => this.wake());
  }

  private start(before: Frame | undefined, events: AppEvent[]): void {
    const { frame } = this;
    // A new screen may move the boxes, and the scene aims its bursts at them as it starts.
    this.stage.boxes = this.measure();
    if (this.showing) this.game.scene.stop(this.showing);
    this.showing = this.scenes[frame.screen];
    this.game.scene.start(this.showing, { frame, before, events });
    this.aim(this.showing);
  }

  /** Makes one unit of the scene one CSS pixel. */
  private aim(scene: Phaser.Scene): void {
    scene.cameras.main.setSize(this.game.canvas.width, this.game.canvas.height).setOrigin(0, 0).setZoom(this.ratio);
  }

  private wake(): void {
    const { loop } = this.game;
    this.stage.changed = true;
    if (loop.running) return;
    // Tweens keep a clock of their own, which would count the time asleep against the next one.
    this.showing?.tweens.tick();
    loop.resetDelta();
    // Waking steps the game at once. Paused, that step paints nothing, and a key press stays quick.
    this.game.pause();
    loop.wake();
    this.game.resume();
  }

  /** Between two blinks tweens are only waiting, and the canvas keeps what it has. */
  private skipIfUnchanged(): void {
    const scene = this.showing;
    const paints = this.stage.changed && !this.yielding;
    this.yielding = false;
    scene?.sys.setVisible(paints);
    // The frame after a shake has to put the picture straight again.
    if (paints) this.stage.changed = Boolean(scene?.cameras.main.shakeEffect.isRunning);
  }

  private sleepIfStill(): void {
    if (!this.stage.changed && !this.showing?.tweens.getTweens().length) this.game.loop.sleep();
  }
}
