import Phaser from 'phaser';
import type { Frame } from '../../../app/present/frame';
import { PALETTE } from '../../../pictures/palette';
import type { Display } from '../../../scenes/display';
import { type Art, imageOf } from '../../../scenes/objects/art';
import { slab } from '../../../scenes/objects/brush';
import { BOARD_TILT, standPost } from '../../../scenes/objects/sign';
import { CROWS } from '../../shared/scene/cast';
import type { RoundLook } from '../look';

/** The patches of a covered picture, four by four, in the order in which they come off: the telling middle last. */
const PATCHES = [0, 15, 7, 8, 3, 13, 2, 11, 4, 14, 10, 1, 12, 5, 9, 6];
const PATCH: Art = {
  name: 'patch',
  width: 22,
  height: 22,
  frames: [PALETTE.violet, PALETTE.plum].map((colour) => (pen) => slab(pen, 0, 0, 21.6, 21.6, 2, colour)),
};

/** The crow on a bare post in a duel, or the patches over the sign's picture. */
export class SignLayer extends Phaser.GameObjects.Container {
  private look: RoundLook | undefined;

  constructor(
    scene: Phaser.Scene,
    private readonly display: Display,
  ) {
    super(scene);
    scene.add.existing(this);
  }

  show({ own }: Frame): void {
    this.look = own as RoundLook;
    this.layOut();
  }

  layOut(): void {
    const { rival, covered = 0 } = this.look ?? {};
    this.removeAll(true);
    if (!rival && !covered) return;
    const { post, top, sharpness } = standPost(this, this.display, rival ? 0.75 : 0.5);
    if (rival) {
      top.add(imageOf(this.scene, CROWS[rival], 0, sharpness, 3.3));
      return;
    }
    // The sign has a post of its own.
    post.setVisible(false);
    for (const cell of PATCHES.slice(PATCHES.length - Math.round(covered * PATCHES.length))) {
      const [column, row] = [cell % 4, Math.floor(cell / 4)];
      const patch = imageOf(this.scene, PATCH, (column + row) % 2, sharpness);
      top.setAngle(BOARD_TILT).add(patch.setPosition((column - 1.5) * 21, (row - 1.5) * 21));
    }
  }
}
