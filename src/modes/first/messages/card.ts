export const english = {
  firstWords: 'First words',
  firstWordsHint: 'For a child of 5 to 7: pictures, and nothing to read or erase.',
};
