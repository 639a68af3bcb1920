import type Phaser from 'phaser';
import type { Display } from '../display';

/** A number that one tween at a time moves. With reduced motion it jumps. */
export class Tweened {
  private tween: Phaser.Tweens.Tween | undefined;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly display: Display,
    public value: number,
  ) {}

  set(value: number): void {
    if (this.tween && !this.tween.isDestroyed()) this.tween.stop();
    this.tween = undefined;
    this.value = value;
  }

  /** Moves on from wherever it is, cutting short any earlier move. */
  to(value: number, duration: number, ease = 'Sine.easeInOut', delay = 0): void {
    this.set(this.display.reducedMotion ? value : this.value);
    if (this.value !== value) this.tween = this.scene.tweens.add({ targets: this, value, duration, ease, delay });
  }

  /** Runs evenly from 0 to 1. */
  run(duration: number, delay = 0): void {
    this.set(0);
    this.to(1, duration, 'Linear', delay);
  }
}
