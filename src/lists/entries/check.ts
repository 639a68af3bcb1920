import { splitClue } from '../../content/emoji';
import { tidy } from '../../core/alphabet';
import { type Entry, idOf } from '../../core/deck';
import { LIST_LIMITS, type Switches, switchesOf } from '../options';
import type { Checked, Failure, Pair, Reason, Remark, Remarked, Skipped } from '../reading';
import { alphabetOfList, unwinnable } from './alphabet';
import { guessLanguage } from './language';
import { splitNote } from './note';
import { puzzleOf } from './puzzle';
import { checkWord, cut, filled, SHEET_ERROR, tidyClue } from './word';

export interface CheckOptions extends Switches {
  language?: string;
  /** Counts only where no language is given. */
  claimed?: string;
}

const QUOTED_LENGTH = 120;
/** Invisible, yet part of the spelling in Persian and the Indic scripts. */
const JOINER = /\u200c|\u200d/;

export function skip(line: number, text: string, reason: Reason): Skipped {
  return { line, text: cut(tidy(text), QUOTED_LENGTH), reason };
}

/** One pair as an entry with what was changed in it, or the reason why it is none. */
export function checkPair(
  written: Omit<Pair, 'line'>,
  splitsNotes?: boolean,
): { entry: Entry; remarks: Remark[] } | { reason: Reason } {
  // In `cat 🐱`, with no clue beside it, the emoji is meant as the clue.
  const { emoji, text } = filled(written.clue) || !splitsNotes ? {} : splitClue(written.word.trim());
  const pair = emoji && text ? { word: text, clue: emoji } : written;
  const { word: typed, note } = splitsNotes ? splitNote(tidy(pair.word)) : { word: tidy(pair.word) };
  if (!typed) return { reason: 'no-word' };
  const checked = checkWord(typed);
  if (!checked.ok) {
    const head = splitsNotes && checked.reason === 'too-long' && splitNote(cut(typed, LIST_LIMITS.note)).word;
    return head && checkWord(head).ok ? { reason: 'long-note' } : checked;
  }
  const whole = tidyClue(pair.clue);
  const clue = SHEET_ERROR.test(whole) ? '' : cut(whole, LIST_LIMITS.clue);
  const remarks: Remark[] = [];
  if (checked.word !== typed) remarks.push('plain-letters');
  if (JOINER.test(pair.word)) remarks.push('no-joiner');
  if (clue !== whole) remarks.push(clue ? 'clue-cut' : 'clue-error');
  if (clue.includes('\ufffd')) remarks.push('clue-garbled');
  return { entry: { word: checked.word, ...(clue && { clue }), ...(note && { note }) }, remarks };
}

/** Turns each pair into an entry that can be won or a skipped line with its reason. Empty pairs are passed over. */
export function checkPairs(pairs: Pair[], options: CheckOptions): Checked | Failure {
  const skipped: Skipped[] = [];
  const remarks: Remarked[] = [];
  const seen = new Set<string>();
  let kept: { line: number; entry: Entry }[] = [];
  let size = 0;
  for (const pair of pairs) {
    const { line, word, clue } = pair;
    if (!filled(word) && !filled(clue)) continue;
    const checked = checkPair(pair, options.splitsNotes);
    if ('reason' in checked || seen.has(idOf(checked.entry).toLowerCase())) {
      skipped.push(skip(line, word.trim() || clue, 'reason' in checked ? checked.reason : 'repeat'));
      continue;
    }
    const { entry } = checked;
    seen.add(idOf(entry).toLowerCase());
    for (const remark of checked.remarks) remarks.push({ line, remark });
    if (kept.push({ line, entry }) > LIST_LIMITS.entries) return { ok: false, problem: 'too-many' };
    size += entry.word.length + (entry.clue?.length ?? 0) + (entry.note?.length ?? 0);
  }
  // This keeps every list's export within `exportBytes`, so what the game writes, it reads.
  if (size > LIST_LIMITS.bytes) return { ok: false, problem: 'too-big' };
  // A list in many scripts can need more keys than fit. Without the words that lose out, the keyboard may differ.
  while (kept.length > 0) {
    const entries = kept.map(({ entry }) => entry);
    const words = entries.map(({ word }) => word);
    const asked = {
      ...switchesOf(options),
      entries,
      language: options.language ?? guessLanguage(words, options.claimed),
    };
    const alphabet = alphabetOfList(asked);
    const lost = new Set(unwinnable(alphabet, words));
    if (lost.size === 0) {
      const list = { ...asked, language: alphabet.language };
      for (const { line, entry } of kept)
        if (puzzleOf(entry, list).clue !== entry.clue) remarks.push({ line, remark: 'clue-blanked' });
      return { ok: true, ...list, alphabet, skipped: byLine(skipped), remarks: byLine(remarks) };
    }
    kept = kept.filter(({ line, entry: { word } }) => {
      if (lost.has(word)) skipped.push(skip(line, word, 'no-keyboard'));
      return !lost.has(word);
    });
  }
  return { ok: false, problem: 'no-words', skipped: byLine(skipped) };
}

export function byLine<T extends { line: number }>(items: T[]): T[] {
  return items.sort((a, b) => a.line - b.line);
}
