import Phaser from 'phaser';
import type { Frame } from '../../../app/present/frame';
import type { Display } from '../../../scenes/display';
import { imageOf } from '../../../scenes/objects/art';
import { standPost } from '../../../scenes/objects/sign';
import { CROWS } from '../../shared/scene/cast';
import type { RoundLook } from '../view';

/** The crow on a post, where it watches the word. It makes way for the sign. */
export class CrowLayer extends Phaser.GameObjects.Container {
  private crow: RoundLook['crow'];

  constructor(
    scene: Phaser.Scene,
    private readonly display: Display,
  ) {
    super(scene);
    scene.add.existing(this);
  }

  show({ own, round }: Frame): void {
    const crow = round?.sign?.shown ? undefined : (own as RoundLook).crow;
    if (crow === this.crow) return;
    this.crow = crow;
    this.layOut();
  }

  layOut(): void {
    this.removeAll(true);
    if (!this.crow) return;
    const { top, sharpness } = standPost(this, this.display, 0.75);
    const crow = imageOf(this.scene, CROWS[this.crow], 0, sharpness, this.crow === 'thief' ? 3.3 : 2.4);
    // Two thirds of its image are clear, and a phone with no GPU pays for those pixels in every frame.
    top.add(crow.setCrop(crow.width * 0.18, 0, crow.width * 0.62, crow.height * 0.52));
  }
}
