import { drawingKey, drawingUrl } from '../../../content/emoji';
import type { Filling } from '../../../editions/page';

export const filling: Filling = JSON.parse(document.getElementById('filling')?.textContent ?? '');

/** The build puts this in the place of `content/drawings.ts`, because the page fetches nothing. */
export async function loadDrawing(emoji: string): Promise<string | undefined> {
  const shapes = filling.drawings[drawingKey(emoji)];
  return shapes && drawingUrl(shapes);
}
