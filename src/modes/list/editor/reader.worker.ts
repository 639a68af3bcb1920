import { type CheckOptions, checkPairs } from '../../../lists/entries/check';
import { guessLanguage } from '../../../lists/entries/language';
import { parseList } from '../../../lists/read';
import type { Checked, Failure } from '../../../lists/reading';

export interface Summary extends Omit<Checked, 'entries'> {
  count: number;
  /** The language that was chosen, which gives way if the words are in another script. */
  asked: string | undefined;
  /**
   * A list whose words have no telling letters is saved as English. If words that were added since look like another
   * language, this is it, so that the editor can offer to change.
   */
  likelier: string | undefined;
}

/** Save asks for the table that has just been summarised, and a long one is slow to check twice. */
let last: { asked: string; checked: Checked | Failure } | undefined;

/** Rows are sent as two arrays of strings, which are copied many times faster than an object for each. */
function check(words: string[], clues: string[], options: CheckOptions): Checked | Failure {
  const asked = JSON.stringify([words, clues, options]);
  if (last?.asked !== asked) {
    const pairs = words.map((word, at) => ({ line: at + 1, word, clue: clues[at] ?? '' }));
    last = { asked, checked: checkPairs(pairs, options) };
  }
  return last.checked;
}

function summarise(words: string[], clues: string[], options: CheckOptions): Summary | Failure {
  const checked = check(words, clues, options);
  if (!checked.ok) return checked;
  const { entries, ...rest } = checked;
  const guess = options.language === 'en' ? guessLanguage(entries.map(({ word }) => word)) : 'en';
  return { ...rest, count: entries.length, asked: options.language, likelier: guess === 'en' ? undefined : guess };
}

const JOBS = { parse: parseList, check, summarise };
export type Jobs = typeof JOBS;

addEventListener('message', async ({ data: [job, args] }: MessageEvent<[keyof Jobs, unknown[]]>) => {
  try {
    postMessage(await Reflect.apply(JOBS[job], undefined, args));
  } catch {
    postMessage(undefined);
  }
});

// A list can then be read even if the connection drops, or an update removes this release's files.
import('../../../lists/formats/text').then(() => import('../../../lists/formats/decode')).catch(() => {});
