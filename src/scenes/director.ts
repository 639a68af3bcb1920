import Phaser from 'phaser';
import type { Boxes, Frame } from '../app/present/frame';
import type { AppEvent } from '../app/state';
import type { BaseScene } from './BaseScene';
import { Boot } from './Boot';
import type { Display } from './display';
import { GameOver } from './GameOver';
import { MapScene } from './MapScene';
import { Menu } from './Menu';
import { repaintTextures } from './objects/art';
import { FONT } from './objects/label';
import { dropLandscapeCache } from './objects/landscape';
import { Play } from './Play';
import { Sleeper } from './sleeper';

const MOST_PIXELS_PER_POINT = 3;

/** Runs Phaser: starts the scene that the screen names, and keeps the canvas sharp and whole. */
export class Director {
  private readonly game: Phaser.Game;
  private readonly display: Display;
  private readonly scenes: Record<Frame['screen'], BaseScene | MapScene>;
  private readonly sleeper: Sleeper;
  private current: BaseScene | MapScene | undefined;
  private deferred: (() => void) | undefined;
  /** The letters whose fonts have been asked for. */
  private readonly letters = new Set<string>();

  constructor(
    parent: HTMLElement,
    private readonly measure: () => Boxes,
    private frame: Frame,
    onReady: () => void,
  ) {
    const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    this.display = {
      boxes: measure(),
      ratio: 1,
      glance: 0,
      wake: () => this.sleeper.wake(),
      get reducedMotion() {
        return reducedMotion.matches;
      },
    };
    this.scenes = {
      menu: new Menu(this.display),
      map: new MapScene(this.display),
      play: new Play(this.display),
      over: new GameOver(this.display),
    };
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
    this.sleeper = new Sleeper(this.game, () => this.current);
  }

  show(frame: Frame, events: AppEvent[]): void {
    this.deferred?.();
    if (frame.screen !== this.frame.screen || !events.some(({ type }) => type === 'hit' || type === 'miss')) {
      this.update(frame, events);
      return;
    }
    // The page marks a key in the next frame. The scene does its work after that frame, so the mark never waits for it.
    this.deferred = () => {
      this.deferred = undefined;
      this.update(frame, events);
    };
    this.sleeper.skipFrame();
    requestAnimationFrame(() => setTimeout(() => this.deferred?.()));
  }

  resize(boxes: Boxes): void {
    this.display.boxes = boxes;
    if (!this.game.isRunning) return;
    const { scale, canvas, scene } = this.game;
    const ratio = Math.min(devicePixelRatio, MOST_PIXELS_PER_POINT);
    this.display.ratio = ratio;
    const [width, height] = [Math.round(boxes.page.width * ratio), Math.round(boxes.page.height * ratio)];
    const resized = width !== canvas.width || height !== canvas.height;
    if (resized) scale.resize(width, height);
    for (const running of scene.getScenes()) this.fitCamera(running);
    this.redraw();
    // Resizing wipes the canvas, so it is painted at once rather than left black for a frame.
    if (resized && this.current) this.game.step(performance.now(), 0);
  }

  private update(frame: Frame, events: AppEvent[]): void {
    const before = this.frame;
    this.frame = frame;
    if (!this.current) return;
    this.sleeper.wake();
    this.display.glance = frame.round?.glance ?? 0;
    if (frame.screen === before.screen && frame.round?.id === before.round?.id)
      this.current.react({ frame, before, events });
    else this.start(before, events);
    this.awaitFonts();
  }

  private boot(onReady: () => void): void {
    const { scene, events, canvas } = this.game;
    for (const [key, instance] of Object.entries(this.scenes)) scene.add(key, instance);
    scene.add('boot', new Boot(this.display), true, { frame: this.frame });
    this.resize(this.display.boxes);
    events.once('booted', () => {
      scene.stop('boot');
      this.start(undefined, []);
      events.once('postrender', () => {
        onReady();
        // A task later, so that whoever waits for the first scene goes first.
        setTimeout(() => import('./particles.cjs').catch(() => {}));
      });
      this.sleeper.wake();
      this.awaitFonts();
    });
    // A browser wipes every canvas when its GPU resets, and may do so without a word while the page is hidden.
    const restore = (): void => {
      repaintTextures();
      dropLandscapeCache();
      this.redraw();
    };
    canvas.addEventListener('contextrestored', restore);
    events.on('visible', restore);
  }

  private start(before: Frame | undefined, events: AppEvent[]): void {
    const { frame } = this;
    // A new screen may move the boxes, and the scene aims its bursts at them as it starts.
    this.display.boxes = this.measure();
    if (this.current) this.game.scene.stop(this.current);
    this.current = this.scenes[frame.screen];
    this.game.scene.start(this.current, { frame, before, events });
    this.fitCamera(this.current);
  }

  private redraw(): void {
    this.current?.layOut();
    this.sleeper.wake();
  }

  /** Each script has a font file of its own. Safari fires no event when one arrives, so each is awaited. */
  private awaitFonts(): void {
    const fresh = ['0', ...this.frame.tiles.map(({ text }) => text)].filter((text) => !this.letters.has(text));
    for (const text of fresh) this.letters.add(text);
    const [font, sample] = [`800 1em ${FONT}`, fresh.join('')];
    if (sample && !document.fonts.check(font, sample))
      document.fonts.load(font, sample).then(
        () => this.redraw(),
        () => {},
      );
  }

  /** Makes one unit of the scene one CSS pixel. */
  private fitCamera({ cameras }: Phaser.Scene): void {
    cameras.main.setSize(this.game.canvas.width, this.game.canvas.height).setOrigin(0, 0).setZoom(this.display.ratio);
  }
}
