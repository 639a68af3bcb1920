/** Eight bars in C major pentatonic, as the effects are. */
export interface Tune {
  /** The length of a step. A loop must last a whole number of hundredths, to be whole samples at any common rate. */
  stepMs: number;
  /** Steps in semitones above middle C, with `|` between bars. A dot is a rest. */
  melody: string;
  /** The root of each bar. */
  bass: number[];
  /** How long a note rings, in steps: short for a pluck, long for a bell. */
  ring: number;
}

export const TUNES: Record<string, Tune> = {
  // A lullaby in three.
  menu: {
    stepMs: 420,
    melody:
      '16 . 14 12 . 7 | 9 . 12 7 . . | 4 . 7 9 . 12 | 14 . . . . . | 16 . 19 16 . 14 | 12 . 9 7 . 4 | 7 . 9 14 . 16 | 12 . . . . .',
    bass: [0, -3, 0, -5, 0, -3, -5, 0],
    ring: 3.5,
  },
  // A skipping walk.
  farm: {
    stepMs: 280,
    melody:
      '12 . 12 14 16 . 12 . | 9 . 9 12 7 . . . | 12 . 12 14 16 . 19 . | 16 14 12 . 14 . . . | 19 . 19 21 19 . 16 . | 14 . 16 14 9 . . . | 7 . 9 12 16 . 14 . | 12 . 7 . 12 . . .',
    bass: [0, -3, 0, -5, 0, -3, -5, 0],
    ring: 2,
  },
  // On tiptoe, around A.
  forest: {
    stepMs: 340,
    melody:
      '9 . . 12 9 . 4 . | 7 . 4 . 2 . . . | 9 . . 12 14 . 16 . | 12 . 14 . 9 . . . | 16 . . 14 12 . 9 . | 14 . 12 . 7 . . . | 4 . 7 . 9 12 7 . | 9 . . . . . 4 .',
    bass: [-3, -5, -3, -3, 0, -5, -8, -3],
    ring: 2.5,
  },
  // Rolling up and back, as waves do.
  coast: {
    stepMs: 360,
    melody:
      '0 4 7 12 . 7 | 9 . 7 4 . . | 2 7 9 14 . 12 | 9 . 7 . . . | 4 7 12 16 . 14 | 12 . 9 12 . . | 14 12 9 7 . 2 | 4 . 0 . . .',
    bass: [-12, -3, -5, -5, -12, -3, -5, -12],
    ring: 4,
  },
  // Bells, each answered by its echo.
  mountains: {
    stepMs: 460,
    melody:
      '19 24 . . 19 24 | 21 . 16 . . . | 19 26 . . 19 26 | 24 . . . . . | 28 26 24 . 21 . | 19 . 16 . . . | 14 21 . . 14 19 | 12 . . . . .',
    bass: [0, -3, -5, 0, -3, 0, -5, 0],
    ring: 5,
  },
  // A camel's gait over a drone on D.
  desert: {
    stepMs: 320,
    melody:
      '2 . . 4 2 . 0 . | 2 . 7 . 9 . . . | 9 12 9 . 7 . 4 7 | 2 . . . . . . . | 14 . . 16 14 . 12 . | 9 . 12 9 7 . . . | 9 . 7 4 2 . 0 4 | 2 . . . -3 . 0 .',
    bass: [-10, -10, -5, -10, -10, -3, -5, -10],
    ring: 2,
  },
  // A music box, and the town clock.
  town: {
    stepMs: 300,
    melody:
      '16 . 12 . 14 . 7 . | . 19 21 19 16 . . . | 7 . 14 . 16 . 12 . | . 21 24 21 19 . . . | 24 . 21 19 . 16 . 19 | 21 . 16 14 . 12 . . | 16 . 14 . 12 9 7 . | 12 . . 19 24 . . .',
    bass: [0, 0, -5, -3, 0, -3, -5, 0],
    ring: 3,
  },
};
