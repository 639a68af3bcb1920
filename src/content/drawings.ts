import { loaders } from 'virtual:drawings';
import { drawingFile, drawingKey, drawingUrl } from './emoji';

/** The address of an emoji's drawing, if the game ships one. */
export async function loadDrawing(emoji: string): Promise<string | undefined> {
  const shapes = (await loaders[drawingFile(emoji)]?.())?.default[drawingKey(emoji)];
  return shapes && drawingUrl(shapes);
}
