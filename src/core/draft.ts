import type { View } from './view';

/** A whole-word guess is typed into the blanks alone. This is the word that it spells, with `_` for blanks left. */
export function spelled(view: View, draft: string[]): string {
  const letters = [...draft];
  return view.tiles.map((tile) => tile.character || (letters.shift() ?? '_')).join('');
}

export function blanksLeft(view: View, draft: string[]): number {
  return view.tiles.filter((tile) => tile.kind === 'hidden').length - draft.length;
}
