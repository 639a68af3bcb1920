import { LIST_LIMITS } from './options';
import { Unreadable } from './reading';

/** Deflate grows at most a thousandfold, so a step overshoots the limit by 4 MB at worst. */
const STEP = 4096;

/** Feeds a stream in small steps, so that whoever counts its output can stop it in time. */
export function feed(stream: { push(chunk: Uint8Array, final: boolean): void }, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; at += STEP) stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
}

/** Turns inflated chunks into text, and throws once they add up to more than the limit. */
export class Meter {
  #bytes = 0;

  textInto(take: (text: string) => void): (chunk: Uint8Array, final: boolean) => void {
    const decoder = new TextDecoder();
    return (chunk, final) => {
      this.#bytes += chunk.length;
      if (this.#bytes > LIST_LIMITS.bytes) throw new Unreadable('too-big');
      take(decoder.decode(chunk, { stream: !final }));
    };
  }
}
