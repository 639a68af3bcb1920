import type { Frame } from '../../../app/present/frame';
import { HURRY_MS } from '../../../core/game';
import { PALETTE } from '../../../pictures/palette';
import { slab } from '../../../scenes/objects/brush';
import { Painted } from '../../../scenes/objects/painted';

/** The bar of a timed game, under the top line. It only shows the time: the game's own clock keeps it. */
export class TimeBar extends Painted {
  private full = 0;
  private readonly remaining = this.tweened();

  show({ round }: Frame): void {
    const clock = round?.clock;
    this.full = clock?.fullMs ?? 0;
    this.remaining.set(clock?.remainingMs ?? 0);
    if (clock?.running && !this.display.reducedMotion) this.remaining.to(0, clock.remainingMs, 'Linear');
  }

  protected paint(pen: CanvasRenderingContext2D): void {
    if (!this.full) return;
    const { hud, rem } = this.display.boxes;
    const remaining = this.remaining.value;
    const low = remaining <= HURRY_MS;
    // The beat quickens as the time runs out, and stays under three a second.
    const beat = low && !this.display.reducedMotion ? Math.abs(Math.sin((HURRY_MS - remaining + 4000) ** 2 / 4e6)) : 0;
    const [width, height] = [
      Math.min(hud.width - rem * 3.4, Math.max(rem * 13, hud.width * 0.36)),
      rem * (0.5 + beat * 0.25),
    ];
    const [start, y] = [
      hud.x + Math.min((hud.width - width) / 2, hud.width - rem * 3.2 - width),
      hud.y + hud.height - rem * 0.05,
    ];
    const filled = Math.max(height, (width * remaining) / this.full);
    slab(pen, start + width / 2, y, width + rem * 0.25, height + rem * 0.25, rem, PALETTE.well);
    if (remaining > 0) slab(pen, start + filled / 2, y, filled, height, rem, low ? PALETTE.coral : PALETTE.teal);
  }
}
