import { createMp3Encoder } from 'wasm-media-encoders';
import type { Effect } from '../../src/app/present/sounds';
import { mallet, mix, pitch, RATE, rustle, slide } from './synth';

const LEVEL = 0.16;
const GAP_MS = 120;
/** MP3 delays the sound a little, so each effect is given this much longer to play. */
const SLACK_MS = 60;

const tune = (start: number, beat: number, notes: number[], seconds: number, level = 1) =>
  notes.map((note, index) => mallet(start + index * beat, pitch(note), seconds, level));

/** Everything is in C major pentatonic, so that effects which overlap agree. */
const EFFECTS: Record<Effect, Float32Array> = {
  key: mix([slide(0, pitch(19), pitch(7), 0.05), rustle(0, 0.02, 0.5, 0.6)], LEVEL * 0.3),
  hit: mix([mallet(0, pitch(12), 0.5)], LEVEL),
  miss: mix([slide(0, pitch(-3), pitch(-17), 0.3), rustle(0, 0.05, 0.12, 2)], LEVEL),
  drawing: mix(
    [0, 0.11, 0.2, 0.33, 0.42].map((at, index) => rustle(at, 0.1, index % 2 ? 0.3 : 0.45)),
    LEVEL * 0.3,
  ),
  melt: mix(
    [
      slide(0.1, pitch(12), pitch(24), 0.1),
      slide(0.3, pitch(7), pitch(19), 0.1),
      slide(0.46, pitch(9), pitch(21), 0.12),
    ],
    LEVEL * 0.6,
  ),
  pop: mix([rustle(0, 0.05, 0.8, 1.5), slide(0, pitch(24), pitch(0), 0.09)], LEVEL * 0.8),
  hurry: mix([mallet(0, pitch(19), 0.08), mallet(0.14, pitch(14), 0.08, 0.6)], LEVEL * 0.6),
  lastLife: mix(
    [0, 0.8, 1.6].flatMap((at) => [
      slide(at, pitch(-12), pitch(-20), 0.18),
      slide(at + 0.2, pitch(-15), pitch(-24), 0.22, 0.7),
    ]),
    LEVEL,
  ),
  win: mix(
    [
      slide(0, pitch(7), pitch(24), 0.14, 0.7),
      rustle(0, 0.04, 0.7),
      ...tune(0.13, 0.085, [7, 12, 16], 0.3),
      ...tune(0.4, 0.17, [19, 16, 19, 21, 19, 16, 14, 19], 0.35),
      ...tune(0.4, 0.34, [0, -5, -3, -5], 0.4, 0.7),
      ...tune(1.76, 0.03, [0, 12, 16, 19, 24], 1.1, 0.5),
    ],
    LEVEL,
  ),
  loss: mix([...tune(0, 0.24, [7, 4, 2], 0.5), ...tune(0.72, 0.02, [-3, -8], 0.9, 0.7)], LEVEL),
};

/** All effects in one MP3, the same bytes each run, with each one's start and length in milliseconds. */
export async function makeSprite(): Promise<{ mp3: Buffer; places: Record<string, [number, number]> }> {
  const encoder = await createMp3Encoder();
  encoder.configure({ sampleRate: RATE, channels: 1, bitrate: 48 });
  const places: Record<string, [number, number]> = {};
  const chunks: Buffer[] = [];
  let position = 0;
  for (const [name, samples] of Object.entries(EFFECTS)) {
    places[name] = [Math.round((position / RATE) * 1000), Math.round((samples.length / RATE) * 1000) + SLACK_MS];
    const padded = new Float32Array(samples.length + (RATE * GAP_MS) / 1000);
    padded.set(samples);
    position += padded.length;
    // The encoder reuses its buffer, so each is copied.
    chunks.push(Buffer.from(encoder.encode([padded])));
  }
  return { mp3: Buffer.concat([...chunks, Buffer.from(encoder.finalize())]), places };
}
