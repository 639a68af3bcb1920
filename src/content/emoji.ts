/** One emoji: a flag, a key cap, or pictures joined into one. A bare © or ↔ in a text is not meant as a picture. */
const EMOJI =
  /\p{Regional_Indicator}{2}|[\d#*]\uFE0F\u20E3|(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F)(?:\uFE0F|\p{Emoji_Modifier}|[\u{E0020}-\u{E007F}]|\u200D\p{Extended_Pictographic})*/gu;

/** Parts a clue into its picture and its words. Several emoji are a riddle that is read in order, and stay in the words. */
export function splitClue(clue: string): { emoji: string | undefined; text: string } {
  const [emoji, other] = clue.match(EMOJI) ?? [];
  const atAnEnd = emoji && !other && (clue.startsWith(emoji) || clue.endsWith(emoji));
  return atAnEnd ? { emoji, text: clue.replace(emoji, '').trim() } : { emoji: undefined, text: clue };
}

/** The drawings travel in this many files, so that a round fetches few and the offline copy is not made of hundreds. */
export const DRAWING_FILES = 32;

/** An emoji as drawings are filed under it: without the selector that asks for colour, which not every text keeps. */
export function drawingKey(emoji: string): string {
  return emoji.replaceAll('\uFE0F', '');
}

export function drawingFile(emoji: string): number {
  return [...drawingKey(emoji)].reduce((sum, part) => sum * 3 + (part.codePointAt(0) ?? 0), 0) % DRAWING_FILES;
}

/** The address of an image, given the shapes of a drawing. */
export function drawingUrl(shapes: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="36" height="36" viewBox="0 0 36 36">${shapes}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
