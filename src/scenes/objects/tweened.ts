import type Phaser from 'phaser';
import type { Stage } from '../stage';

/**
 * A number that moves. Everything that is animated paints itself from dials, so reduced motion is the one branch
 * below, and the loop may sleep as soon as no tween is left.
 */
export class Dial {
  private tween: Phaser.Tweens.Tween | undefined;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly stage: Stage,
    private current: number,
  ) {}

  get value(): number {
    return this.current;
  }

  set value(value: number) {
    if (value !== this.current) this.stage.changed = true;
    this.current = value;
  }

  set(value: number): void {
    if (this.tween && !this.tween.isDestroyed()) this.tween.stop();
    this.tween = undefined;
    this.value = value;
  }

  /** Moves on from wherever it is, cutting short any earlier move. */
  to(value: number, duration: number, ease = 'Sine.easeInOut', delay = 0): void {
    this.set(this.stage.still ? value : this.value);
    if (this.value !== value) this.tween = this.scene.tweens.add({ targets: this, value, duration, ease, delay });
  }

  /** Runs evenly from 0 to 1. */
  run(duration: number, delay = 0): void {
    this.set(0);
    this.to(1, duration, 'Linear', delay);
  }
}
