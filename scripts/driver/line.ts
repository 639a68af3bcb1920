import type { Writable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';

/** Sends an answer to its end. */
export type Line = (bytes: Buffer, to: Writable) => Promise<void>;

export const SLOW_LINE = { latencyMs: 150, bytesPerSecond: 200_000 };

const PACKET = 4000;

/** One line that all answers share. Each waits for its round trip, and then they take turns by the packet. */
export function slowLine(): Line {
  let freeAt = 0;
  return async (bytes, to) => {
    await pause(SLOW_LINE.latencyMs);
    for (let from = 0; from < bytes.length; from += PACKET) {
      const packet = bytes.subarray(from, from + PACKET);
      freeAt = Math.max(freeAt, performance.now()) + (1000 * packet.length) / SLOW_LINE.bytesPerSecond;
      await pause(freeAt - performance.now());
      to.write(packet);
    }
    to.end();
  };
}
