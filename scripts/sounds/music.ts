import { createMp3Encoder } from 'wasm-media-encoders';
import { mallet, mix, pad, pitch, RATE } from './synth';
import type { Tune } from './tunes';

/** A quarter of the effects' level, which is 12 dB beneath them. */
const MUSIC_LEVEL = 0.04;
/**
 * MP3 blurs both ends of a file and shifts it by a few milliseconds. So the file runs this far into the loop's previous
 * and next turn, and any stretch of the loop's length from its middle joins up with itself.
 */
const MARGIN_MS = 400;

/** One turn of a tune. The notes that ring past its end sound at its start. */
function loopOf({ stepMs, melody, bass, ring }: Tune): Float32Array {
  const steps = melody.split(/[ |]+/);
  const step = stepMs / 1000;
  const bar = (steps.length / bass.length) * step;
  const voices = [
    ...steps.flatMap((note, index) => (note === '.' ? [] : mallet(index * step, pitch(Number(note)), ring * step))),
    ...bass.flatMap((root, index) =>
      [root, root + (root === -8 ? 3 : 7)].map((note) => pad(index * bar, pitch(note), bar * 1.4, 0.2)),
    ),
  ];
  const loop = new Float32Array(Math.round(steps.length * step * RATE));
  for (const [index, value] of mix(voices, MUSIC_LEVEL).entries())
    loop[index % loop.length] = (loop[index % loop.length] ?? 0) + value;
  return loop;
}

/** A tune's file, the same bytes each run, with the start and length of its loop in milliseconds. */
export async function makeMusic(tune: Tune): Promise<{ mp3: Buffer; place: [number, number] }> {
  const loop = loopOf(tune);
  const margin = (MARGIN_MS * RATE) / 1000;
  const samples = Float32Array.from(
    { length: loop.length + 2 * margin },
    (_, index) => loop[(index - margin + loop.length) % loop.length] ?? 0,
  );
  const encoder = await createMp3Encoder();
  encoder.configure({ sampleRate: RATE, outputSampleRate: 22_050, channels: 1, bitrate: 32 });
  // The encoder reuses its buffer, so each is copied.
  const mp3 = Buffer.concat([Buffer.from(encoder.encode([samples])), Buffer.from(encoder.finalize())]);
  return { mp3, place: [MARGIN_MS, Math.round((loop.length / RATE) * 1000)] };
}
