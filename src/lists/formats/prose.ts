import { filled, wordCount } from '../entries/word';
import { splitOnce } from './separator';

const SAMPLE = 200;
/** Prose has a space after each comma, and no tabs or bars. */
const TABULAR = /\S *\t|\||[,;]"?\p{L}/u;
/** `However, it rained. We stayed in.` */
const TWO_SENTENCES = /^\s*\p{Lu}[^,;:=–—-]*, \p{Ll}.*[.!?] +\p{Lu}/u;

/** Whether half the lines are long and open as a sentence does. A list of sayings can too, so this is only a doubt. */
export function isProse(lines: string[], separator: string): boolean {
  const sample = lines.filter(filled).slice(0, SAMPLE);
  const flowing = sample
    .map((line) => line.slice(0, 500))
    .filter((line) => wordCount(line) >= 8 && !TABULAR.test(line))
    .filter((line) => wordCount(splitOnce(line, separator)[0]) >= 3 || TWO_SENTENCES.test(line));
  return flowing.length >= sample.length / 2;
}
