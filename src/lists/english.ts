import type { LinkProblem } from './link';
import { LIST_LIMITS } from './options';
import type { Note, Problem, Reason } from './reading';

const MEGABYTES = LIST_LIMITS.bytes / 2 ** 20;

export const REASONS: Record<Reason, string> = {
  'too-short': 'It has fewer than two letters.',
  'too-long': `It is longer than ${LIST_LIMITS.word} characters.`,
  'no-keyboard': 'Its letters do not fit on the keyboard.',
  garbled: 'It holds a character that could not be read, or a spreadsheet error.',
  repeat: 'It repeats an earlier word.',
  heading: 'It is a heading or a comment.',
};

export const NOTES: Record<Note, string> = {
  header: 'This line was read as column titles.',
  'clue-first': 'The first column was read as the clues.',
  'clue-cut': `The clue was cut to ${LIST_LIMITS.clue} characters.`,
  'clue-garbled': 'The clue holds a character that could not be read.',
  'plain-letters': 'Ligatures or styled letters were written as plain ones.',
  'joined-lines': 'Quotation marks join this line with the ones under it.',
  'extra-columns': 'Columns other than the word and the clue were left out.',
  'other-sheets': 'Only one sheet of the workbook was read.',
  'encoding-guessed': 'The file is not UTF-8, so its encoding was guessed. Check the accents.',
};

export const PROBLEMS: Record<Problem, string> = {
  'too-big': `The list is larger than ${MEGABYTES} MB.`,
  'too-many': `The list has more than ${LIST_LIMITS.entries.toLocaleString('en')} entries.`,
  'no-words': 'There is no word in it that can be played.',
  'not-a-list': 'This is not a word list. Use text, CSV, xlsx, an Anki text export, kvtml or a Moodle glossary.',
  'old-excel': 'This is an old Office file, or one with a password. Save it as xlsx or CSV, without a password.',
  damaged: 'The file is damaged or incomplete.',
  'unknown-language': 'The language must be a code such as en, fr or cs.',
  'unknown-encoding': 'There is no encoding of that name.',
};

export const LINK_PROBLEMS: Record<LinkProblem, string> = {
  'not-a-link': 'This is not a link to a game.',
  cut: 'The link was cut or altered on its way. Ask for it again.',
  newer: 'The link was made by a newer version of the game.',
  'too-big': 'The link holds more than a list may.',
  invalid: 'The link holds a game that cannot be played.',
};
