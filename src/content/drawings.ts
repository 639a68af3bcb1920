import addresses from 'virtual:drawings';
import { drawingFile, drawingKey, drawingUrl } from './emoji';

type Drawings = Record<string, string | undefined>;

/** Held weakly: the album's many words share each file, and a long sitting does not gather them all in memory. */
const files = new Map<string, WeakRef<Promise<Drawings>>>();

/** The address of an emoji's drawing, if the game ships one. */
export async function loadDrawing(emoji: string): Promise<string | undefined> {
  const address = addresses[drawingFile(emoji)] ?? '';
  const file = files.get(address)?.deref() ?? fetch(address).then((response): Promise<Drawings> => response.json());
  files.set(address, new WeakRef(file));
  file.catch(() => files.delete(address));
  const shapes = (await file)[drawingKey(emoji)];
  return shapes && drawingUrl(shapes);
}
