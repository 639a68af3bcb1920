import Phaser from 'phaser';
import { FONT } from './objects/brush';
import { Landscape } from './objects/landscape';
import type { Cue, Stage } from './stage';

/** A slow font must not hold the show back for longer than this. It is redrawn when it arrives. */
const PATIENCE_MS = 2500;

/** Paints the landscape, which needs no font, and emits `booted` once the lettering can be drawn. */
export class Boot extends Phaser.Scene {
  constructor(private readonly stage: Stage) {
    super('boot');
  }

  create({ frame }: Cue): void {
    new Landscape(this, this.stage).show(frame);
    const font = document.fonts.load(`800 1em ${FONT}`).catch(() => undefined);
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    void Promise.race([font, patience]).then(() => this.game.events.emit('booted'));
  }
}
