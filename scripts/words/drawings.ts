import { DRAWING_FILES, drawingFile, drawingKey } from '../../src/content/emoji';
import { CONCEPTS } from './concepts';
import { readEntries } from './entries';
import { dataLines, packageJson, readRows } from './files';

/** The shapes of Twemoji's drawing of an emoji, in a square of 36. */
function shapesOf(emoji: string): string {
  const names = packageJson<Record<string, string>>('@iconify-json/twemoji/chars.json');
  const { icons } = packageJson<{ icons: Record<string, { body: string }> }>('@iconify-json/twemoji/icons.json');
  const codeOf = (text: string): string =>
    [...text].map((part) => part.codePointAt(0)?.toString(16).padStart(4, '0')).join('-');
  const shapes = icons[names[codeOf(emoji)] ?? names[codeOf(drawingKey(emoji))] ?? '']?.body;
  if (!shapes) throw new Error(`Twemoji has no drawing of ${emoji}`);
  return shapes;
}

/** The drawing of every shipped word that has one, shared among the files that the game loads. */
export function drawingFiles(): Record<string, string>[] {
  const flags = readRows('countries/en.txt').map(([flag = '']) => flag);
  const all = [...[...CONCEPTS, ...readEntries('en')].map(({ emoji }) => emoji).filter(Boolean), ...flags];
  const files = Array.from({ length: DRAWING_FILES }, (): Record<string, string> => ({}));
  for (const emoji of all) Object.assign(files[drawingFile(emoji)] ?? {}, { [drawingKey(emoji)]: shapesOf(emoji) });
  return files;
}

export function categoryDrawings(): Record<string, string> {
  const rows = dataLines('categories.txt').map((line) => line.split(' '));
  return Object.fromEntries(rows.map(([category, emoji = '']) => [category, shapesOf(emoji)]));
}
