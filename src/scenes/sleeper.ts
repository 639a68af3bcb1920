import type Phaser from 'phaser';

/** Paints only the frames in which something moves, and stops Phaser's loop once nothing is left to move. */
export class Sleeper {
  /** The canvas differs from the scene. */
  private dirty = true;
  /** The next frame is left to the page. */
  private yielding = false;
  private tweensBefore = 0;

  constructor(
    private readonly game: Phaser.Game,
    private readonly current: () => Phaser.Scene | undefined,
  ) {
    game.events.on('poststep', () => this.skipIfUnchanged());
    game.events.on('postrender', () => this.sleepIfStill());
  }

  skipFrame(): void {
    this.wake();
    this.yielding = true;
  }

  /** Call this before changing a scene. */
  wake(): void {
    const { loop } = this.game;
    this.dirty = true;
    this.yielding = false;
    if (loop.running) return;
    // Tweens keep a clock of their own, which would count the time asleep against the next one.
    this.current()?.tweens.tick();
    loop.resetDelta();
    // Waking steps the game at once. Paused, that step paints nothing, and a key press stays quick.
    this.game.pause();
    loop.wake();
    this.game.resume();
  }

  /** Between two blinks tweens are only waiting, and the canvas keeps what it has. */
  private skipIfUnchanged(): void {
    const scene = this.current();
    const tweens = scene?.tweens.getTweens() ?? [];
    const moving = tweens.some(({ hasStarted }) => hasStarted) || (scene !== undefined && hasEffects(scene));
    // A short tween can start and end within one step.
    const paints = (this.dirty || moving || tweens.length < this.tweensBefore) && !this.yielding;
    scene?.sys.setVisible(paints);
    // The frame after a movement has to show where it ended.
    if (paints) this.dirty = moving;
    this.yielding = false;
    this.tweensBefore = tweens.length;
  }

  private sleepIfStill(): void {
    if (!this.dirty && this.tweensBefore === 0) this.game.loop.sleep();
  }
}

/** Particles and a shake move without a tween. An emitter is in the scene only while it has particles. */
function hasEffects({ cameras, children }: Phaser.Scene): boolean {
  return cameras.main.shakeEffect.isRunning || children.list.some((child) => child.type === 'ParticleEmitter');
}
