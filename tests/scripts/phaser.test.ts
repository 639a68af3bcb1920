import { expect, test } from 'vitest';
import { missingParts } from '../../scripts/build/phaser';

test.each([
  'this.add.image(0, 0, "hat"); this.add.text(0, 0, ""); scene.add.particles(0, 0, "dust"); this.add.container()',
  'this.tweens.add({}); this.time.delayedCall(1); this.add.existing(thing)',
  'class A extends Phaser.GameObjects.Container {} Phaser.Math.Clamp(2, 0, 1)',
])('the build has %s', (code) => {
  expect(missingParts(code)).toEqual([]);
});

test.each([
  ['this.add.sprite(0, 0)', '.add.sprite('],
  ['scene.make.image({})', '.make.image('],
  ['this.load.image("hat")', 'this.load.'],
  ['this.scene.input.on("pointerdown")', 'scene.input.'],
  ['hat.setInteractive()', '.setInteractive('],
  ['new Phaser.GameObjects.Graphics(scene)', 'Phaser.GameObjects.Graphics'],
  ['new Phaser.Geom.Circle()', 'Phaser.Geom.Circle'],
])('the build lacks %s, and says so', (code, part) => {
  expect(missingParts(code)).toEqual([part]);
});
