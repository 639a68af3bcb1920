import Phaser from 'phaser';
import type { Display, SceneData } from './display';
import { FONT } from './objects/label';
import { Landscape } from './objects/landscape';

/** A slow font must not delay the first scene by more than this. Texts are redrawn when it arrives. */
const PATIENCE_MS = 2500;

/** Paints the landscape, which needs no font, and emits `booted` once the lettering can be drawn. */
export class Boot extends Phaser.Scene {
  constructor(private readonly display: Display) {
    super('boot');
  }

  create({ frame }: SceneData): void {
    new Landscape(this, this.display).show(frame);
    const font = document.fonts.load(`800 1em ${FONT}`).catch(() => undefined);
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    void Promise.race([font, patience]).then(() => this.game.events.emit('booted'));
  }
}
