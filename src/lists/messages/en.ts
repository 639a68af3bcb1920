export const en = {
  reasons: {
    'too-short': 'It has fewer than two letters.',
    'too-long': 'It is longer than 80 characters.',
    'no-keyboard': 'The game has no keyboard for its letters.',
    'no-word': 'It has nothing in the column of words.',
    garbled: 'It holds a character that could not be read, or a spreadsheet error.',
    repeat: 'It repeats an earlier word.',
    heading: 'It is a heading or a comment.',
  },
  remarks: {
    header: 'This line was read as column titles.',
    'clue-first': 'The first column was read as the clues.',
    'clue-cut': 'The clue was cut to 500 characters.',
    'clue-blanked': 'The clue holds the word, which is blanked until the round is over.',
    'clue-garbled': 'The clue holds a character that could not be read.',
    'clue-error': 'The clue is a spreadsheet error, so it was left out.',
    'plain-letters': 'Ligatures or styled letters were written as plain ones.',
    'no-joiner': 'An invisible joiner or non-joiner was taken out of the word. Check how it looks.',
    'maybe-title': 'This line was read as a word with no clue. If it is a title, remove it.',
    'maybe-prose': 'This looks like running text, not a list. Check the words and clues.',
    'maybe-phrases': 'Commas were taken to part words from clues. If these are phrases, choose no separator.',
    'joined-lines': 'Quotation marks join this line with the ones under it.',
    'spaced-words': 'This is too long for a phrase, so each word became an entry.',
    'extra-columns': 'From here on, some columns were left out.',
    'other-sheets': 'Only one sheet of the workbook was read.',
    'encoding-guessed': 'The file is not UTF-8, so its encoding was guessed. Check the accents.',
  },
  problems: {
    'too-big': 'The list is larger than 10 MB.',
    'too-many-pictures': 'The pictures in this glossary make it larger than 10 MB. Export it without them.',
    'too-many': 'The list has more than 100,000 entries.',
    'too-many-lines': 'The list has more than 1,100,000 lines, counting empty ones.',
    'too-many-cells':
      'The workbook’s filled cells span more than 200,000 rows or 5 million cells. Delete any that lie far from the list.',
    'no-words': 'There is no word in it that can be played.',
    'not-a-list':
      'This is not a word list. Use text, CSV, xlsx, JSON, an Anki text export, kvtml or a Moodle glossary.',
    'back-up': 'This is a back-up of the game. Restore it in Settings.',
    'old-excel': 'This is an old Office file, or one with a password. Save it as xlsx or CSV, without a password.',
    damaged: 'The file is damaged or incomplete.',
    'unknown-language': 'The language must be a code such as en, fr or cs.',
    'unknown-encoding': 'There is no encoding of that name.',
  },
};

export type ReadingMessages = typeof en;
