import Phaser from 'phaser';
import type { Boxes, Frame } from '../app/present/frame';
import type { AppEvent } from '../app/state';
import { Boot } from './Boot';
import type { Display } from './display';
import { GameOver } from './GameOver';
import { Menu } from './Menu';
import { repaintTextures } from './objects/art';
import { FONT } from './objects/label';
import { dropLandscapeCache } from './objects/landscape';
import { Play } from './Play';
import type { SceneParts, ScreenScene } from './parts';
import { Sleeper } from './sleeper';

const MOST_PIXELS_PER_POINT = 3;

/** Runs Phaser: starts the scene that the screen names, and keeps the canvas sharp and whole. */
export class Director {
  private readonly game: Phaser.Game;
  private readonly display: Display;
  private readonly scenes: Record<string, ScreenScene>;
  private readonly sleeper: Sleeper;
  private current: ScreenScene | undefined;
  /** The scene objects of the modes that have been on screen, by what fetches them. */
  private readonly parts = new Map<Frame['scene'], SceneParts>([[undefined, {}]]);
  /** The frame that the current scene shows. It falls behind while a mode's scene objects are on their way. */
  private shown: Frame | undefined;
  private booted = false;
  private deferred: (() => void) | undefined;
  /** The letters whose fonts have been asked for. */
  private readonly letters = new Set<string>();

  constructor(
    parent: HTMLElement,
    private readonly measure: () => Boxes,
    private frame: Frame,
    /** Told whether the canvas shows the screen whole, or only its landscape. */
    private readonly onPainted: (whole: boolean) => void,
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
      callbacks: { postBoot: () => this.boot() },
    });
    this.sleeper = new Sleeper(this.game, () => this.current);
    void this.fetchParts(frame);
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
    const catchUp = (): void => this.deferred?.();
    requestAnimationFrame(() => {
      // A timer would not do: after a key, Chromium holds timers back until it has painted.
      void globalThis.scheduler?.postTask(catchUp, { priority: 'user-blocking' });
      // On a slow phone the frame after it comes before any task, and Safari has no scheduler.
      this.game.events.once('prestep', catchUp);
    });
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
    this.frame = frame;
    if (!this.booted) return;
    const [before, parts] = [this.shown, this.parts.get(frame.scene)];
    if (!parts) {
      void this.fetchParts(frame).then((fetched) => this.frame === frame && this.catchUp(fetched, events));
      return;
    }
    this.shown = frame;
    this.sleeper.wake();
    this.display.glance = frame.round?.glance ?? 0;
    if (frame.screen === before?.screen && frame.scene === before.scene && frame.round?.id === before.round?.id)
      this.current?.react({ frame, before, events });
    else this.start(before, events, parts);
    this.awaitFonts();
  }

  /** Resolves to whether the scene objects of the frame's mode are at hand. */
  private async fetchParts({ scene: fetch }: Frame): Promise<boolean> {
    const parts = await fetch?.().catch(() => undefined);
    if (parts) this.parts.set(fetch, parts);
    return this.parts.has(fetch);
  }

  /** Without a mode's scene objects its screen could show too little or too much, so only the landscape is painted. */
  private catchUp(fetched: boolean, events: AppEvent[]): void {
    if (fetched) {
      this.update(this.frame, events);
      return;
    }
    if (this.current) this.game.scene.stop(this.current);
    [this.current, this.shown] = [undefined, undefined];
    this.game.scene.start('boot', { frame: this.frame });
    this.resize(this.measure());
    this.onPainted(false);
  }

  private boot(): void {
    const { scene, events, canvas } = this.game;
    for (const [key, instance] of Object.entries(this.scenes)) scene.add(key, instance);
    scene.add('boot', new Boot(this.display), true, { frame: this.frame });
    this.resize(this.display.boxes);
    events.once('booted', () => {
      this.booted = true;
      this.update(this.frame, []);
      // A task after the first scene, so that whoever waits for that goes first.
      events.once('postrender', () => setTimeout(() => import('./particles.cjs').catch(() => {})));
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

  private start(before: Frame | undefined, events: AppEvent[], parts: SceneParts): void {
    const { frame, game, scenes } = this;
    // A new screen may move the boxes, and the scene aims its bursts at them as it starts.
    this.display.boxes = this.measure();
    if (!this.current) game.events.once('postrender', () => this.onPainted(true));
    game.scene.stop(this.current ?? 'boot');
    if (!scenes[frame.screen] && parts.Screen) {
      const own = new parts.Screen(frame.screen, this.display);
      scenes[frame.screen] = own;
      game.scene.add(frame.screen, own);
    }
    this.current = scenes[frame.screen];
    if (!this.current) return;
    game.scene.start(this.current, { frame, before, events, parts });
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
