export const POINTS = { letter: 10, life: 20, combo: 10, clue: 20, hint: 30, least: 10 } as const;

export interface Score {
  letters: number;
  lives: number;
  combo: number;
  /** What the clue and hints cost, as a positive number. */
  help: number;
  total: number;
}

interface Win {
  /** Letters that were hidden at the start. */
  letters: number;
  lives: number;
  bestCombo: number;
  hints: number;
  clueBought: boolean;
}

export function scoreOf(win: Win): Score {
  const letters = win.letters * POINTS.letter;
  const lives = win.lives * POINTS.life;
  const combo = win.bestCombo * POINTS.combo;
  const help = win.hints * POINTS.hint + (win.clueBought ? POINTS.clue : 0);
  return { letters, lives, combo, help, total: Math.max(POINTS.least, letters + lives + combo - help) };
}
