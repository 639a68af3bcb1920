import { seeded } from '../../src/core/random';

export const RATE = 44_100;

/** A sound as a function of seconds since it began. */
export interface Voice {
  at: number;
  seconds: number;
  sample(t: number): number;
}

/** Semitones above middle C. */
export const pitch = (semitones: number): number => 261.63 * 2 ** (semitones / 12);

const sine = (cycles: number): number => Math.sin(2 * Math.PI * cycles);

/** A soft mallet on wood, with a little ring. */
export function mallet(at: number, hertz: number, seconds: number, level = 1): Voice {
  const sample = (t: number): number =>
    level *
    Math.exp((-5 * t) / seconds) *
    (sine(hertz * t) + 0.25 * sine(2 * hertz * t) + 0.2 * Math.exp(-35 * t) * sine(4 * hertz * t));
  return { at, seconds, sample };
}

/** A soft held note that swells and fades. */
export function pad(at: number, hertz: number, seconds: number, level = 1): Voice {
  const sample = (t: number): number =>
    level * Math.sin((Math.PI * t) / seconds) ** 2 * (sine(hertz * t) + 0.3 * sine(2 * hertz * t));
  return { at, seconds, sample };
}

/** A tone that slides from one pitch to another as it dies. Overtones let a phone's speaker carry the low ones. */
export function slide(at: number, from: number, to: number, seconds: number, level = 1): Voice {
  const sample = (t: number): number => {
    const cycles = to * t + (((from - to) * seconds) / 5) * (1 - Math.exp((-5 * t) / seconds));
    return level * Math.exp((-4 * t) / seconds) * (sine(cycles) + 0.45 * sine(2 * cycles) + 0.25 * sine(3 * cycles));
  };
  return { at, seconds, sample };
}

/** A swell of noise. `brightness` runs from 0, a rumble, to 1, a hiss. */
export function rustle(at: number, seconds: number, brightness: number, level = 1): Voice {
  const chance = seeded(Math.round(at * 1000 + brightness * 100));
  let [fast, slow] = [0, 0];
  const sample = (t: number): number => {
    fast += (chance() * 2 - 1 - fast) * brightness;
    slow += (fast - slow) * brightness * 0.4;
    return level * (fast - slow) * Math.sin((Math.PI * t) / seconds);
  };
  return { at, seconds, sample };
}

/** Mixes voices, and scales the result so that its loudest 50 ms have the given RMS level. */
export function mix(voices: Voice[], loudness: number): Float32Array {
  const samples = new Float32Array(Math.ceil(Math.max(...voices.map(({ at, seconds }) => at + seconds)) * RATE));
  for (const { at, seconds, sample } of voices) {
    const start = Math.floor(at * RATE);
    for (let index = 0; index < Math.floor(seconds * RATE); index++) {
      const t = index / RATE;
      // The short fades keep a voice from clicking.
      samples[start + index] =
        (samples[start + index] ?? 0) + sample(t) * Math.min(1, t / 0.003, (seconds - t) / 0.015);
    }
  }
  const span = RATE / 20;
  let loudest = 0;
  for (let start = 0; start < samples.length; start += span / 5) {
    const energy = samples.subarray(start, start + span).reduce((sum, value) => sum + value * value, 0);
    loudest = Math.max(loudest, Math.sqrt(energy / span));
  }
  return samples.map((value) => (value * loudness) / loudest);
}
