import { CLASSIC, LIMITS } from '../core/rules';
import { solveAll } from '../core/solver/solver';
import { puzzleOf } from '../lists/entries/puzzle';
import { fileAndFlagsOf, numberOf } from './flags';
import { readListAndWarn } from './list';
import { counted, say } from './output';

export async function solve(args: string[]): Promise<void> {
  const { file, flags } = fileAndFlagsOf(args, { lives: 'string', json: 'boolean' });
  const lives = numberOf('lives', flags.lives, LIMITS.lives) ?? CLASSIC.lives;
  const reading = await readListAndWarn(file);
  const list = reading.entries.map((entry) => entry.word.slice(puzzleOf(entry, reading).article));
  const { words, won, meanMisses, hardest } = solveAll(list, reading.alphabet, lives);
  if (flags.json) return say(JSON.stringify({ words, won, meanMisses }));
  const share = `${((100 * won) / words).toFixed(2)}%`;
  say(
    `Won ${won.toLocaleString('en')} of ${counted(words, 'word')} (${share}) with ${counted(lives, 'life', 'lives')}.`,
    `Misses per word: ${meanMisses.toFixed(2)}`,
    '',
    'Hardest:',
    ...hardest.map(({ word, misses }) => `  ${word}\t${counted(misses, 'miss', 'misses')}`),
  );
}
