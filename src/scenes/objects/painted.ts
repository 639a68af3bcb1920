import Phaser from 'phaser';
import type { Stage } from '../stage';
import { Dial } from './tweened';

/**
 * A game object that paints itself on the 2D context. Phaser's own Graphics has neither round line ends nor
 * gradients under the Canvas renderer, and its Text keeps a texture per string.
 */
export abstract class Actor extends Phaser.GameObjects.GameObject {
  constructor(
    scene: Phaser.Scene,
    protected readonly stage: Stage,
  ) {
    super(scene, 'Actor');
    scene.add.existing(this);
  }

  protected abstract paint(pen: CanvasRenderingContext2D): void;

  protected dial(value = 0): Dial {
    return new Dial(this.scene, this.stage, value);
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
