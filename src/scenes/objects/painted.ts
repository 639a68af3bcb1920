import Phaser from 'phaser';
import type { Display } from '../display';
import { Tweened } from './tweened';

/**
 * A game object that paints itself on the 2D context, for what Phaser's Canvas renderer has no equal of: a stroke
 * being drawn, round line ends, and a sky whose colours change. All else is an image, a text or an emitter.
 */
export abstract class Painted extends Phaser.GameObjects.GameObject {
  constructor(
    scene: Phaser.Scene,
    protected readonly display: Display,
  ) {
    super(scene, 'Painted');
    scene.add.existing(this);
  }

  protected abstract paint(pen: CanvasRenderingContext2D): void;

  protected tweened(value = 0): Tweened {
    return new Tweened(this.scene, this.display, value);
  }

  /** Called by Phaser's Canvas renderer, with the camera's zoom and shake already applied. */
  renderCanvas({ currentContext: pen }: Phaser.Renderer.Canvas.CanvasRenderer): void {
    pen.save();
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
    this.paint(pen);
    pen.restore();
  }
}
