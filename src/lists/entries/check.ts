import { type Alphabet, tidy } from '../../core/alphabet';
import type { Entry } from '../../core/deck';
import { LIST_LIMITS } from '../options';
import { type Noted, type Pair, type Reason, type Skipped, Unreadable } from '../reading';
import { alphabetForWords, unwinnable } from './alphabet';
import { guessLanguage } from './language';
import { checkWord, cut, SHEET_ERROR, tidyClue } from './word';

interface Checked {
  alphabet: Alphabet;
  entries: Entry[];
  skipped: Skipped[];
  notes: Noted[];
}

const QUOTED_LENGTH = 120;
/** Invisible, yet part of the spelling in Persian and the Indic scripts. */
const JOINER = /\u200c|\u200d/;

export function skip(line: number, text: string, reason: Reason): Skipped {
  return { line, text: cut(tidy(text), QUOTED_LENGTH), reason };
}

/** Turns each pair into an entry that can be won or a skipped line with its reason. */
export function checkPairs(
  pairs: Pair[],
  settings: { language?: string; claimed?: string; strict?: boolean },
): Checked {
  const skipped: Skipped[] = [];
  const notes: Noted[] = [];
  const seen = new Set<string>();
  let kept: Pair[] = [];
  for (const { line, word: typed, clue, rest } of pairs) {
    const checked = checkWord(typed);
    if (!checked.ok || seen.has(checked.word.toLowerCase())) {
      skipped.push(skip(line, typed.trim() || clue.trim() || (rest ?? ''), checked.ok ? 'repeat' : checked.reason));
      continue;
    }
    const { word } = checked;
    if (word !== typed && word !== tidy(typed)) notes.push({ line, note: 'plain-letters' });
    if (JOINER.test(typed)) notes.push({ line, note: 'no-joiner' });
    seen.add(word.toLowerCase());
    if (kept.push({ line, word, clue }) > LIST_LIMITS.entries) throw new Unreadable('too-many');
  }
  // A list in many scripts can need more keys than fit. Without the words that lose out, the keyboard may differ.
  for (;;) {
    const words = kept.map(({ word }) => word);
    const alphabet = alphabetForWords(
      words,
      settings.language ?? guessLanguage(words, settings.claimed),
      settings.strict,
    );
    const lost = new Set(unwinnable(alphabet, words));
    if (lost.size === 0) return { alphabet, entries: kept.map((pair) => entryOf(pair, notes)), skipped, notes };
    kept = kept.filter(({ line, word }) => {
      if (lost.has(word)) skipped.push(skip(line, word, 'no-keyboard'));
      return !lost.has(word);
    });
  }
}

function entryOf({ line, word, clue: typed }: Pair, notes: Noted[]): Entry {
  const whole = tidyClue(typed);
  if (SHEET_ERROR.test(whole)) {
    notes.push({ line, note: 'clue-error' });
    return { word };
  }
  const clue = cut(whole, LIST_LIMITS.clue);
  if (clue !== whole) notes.push({ line, note: 'clue-cut' });
  if (clue.includes('\ufffd')) notes.push({ line, note: 'clue-garbled' });
  return clue ? { word, clue } : { word };
}
