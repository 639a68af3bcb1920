import './correction.css';
import { diffArrays } from 'diff';
import type { JSX } from 'preact';
import type { Round } from '../../core/round';
import { plainSpelling, spellingsOf } from '../../homework/spelling';
import { useUi } from '../../ui/context';
import type { RoadMessages } from './messages/en';

/** A letter of the word, of what was typed, or of both. */
interface Pair {
  typed?: string;
  answer?: string;
}

const graphemes = (text: string): string[] => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

function aligned(typed: string, answer: string): Pair[] {
  const pairs: Pair[] = [];
  /** The letters too many that the next missing ones take the place of. */
  let spare: Pair[] = [];
  for (const { value, added, removed } of diffArrays(graphemes(typed), graphemes(answer))) {
    if (removed) spare = value.map((letter) => ({ typed: letter }));
    if (removed) pairs.push(...spare);
    else if (!added) pairs.push(...value.map((letter) => ({ typed: letter, answer: letter })));
    for (const letter of added ? value : []) {
      const changed = spare.shift();
      if (changed) changed.answer = letter;
      else pairs.push({ answer: letter });
    }
    if (!removed) spare = [];
  }
  return pairs;
}

/** A spelling laid against whichever way of writing the word is nearest to it. */
export function compared(typed: string, word: string, list: Parameters<typeof spellingsOf>[1]): Pair[] {
  const slips = (pairs: Pair[]): number => pairs.filter((pair) => pair.typed !== pair.answer).length;
  const ways = spellingsOf(word, list).map((answer) => aligned(plainSpelling(typed, list.language), answer));
  return ways.reduce((best, way) => (slips(way) < slips(best) ? way : best));
}

/** What was typed, with the letters that are missing, extra and changed. */
export function Correction({ round, typed }: { round: Round; typed: string | undefined }): JSX.Element | null {
  const { t } = useUi<RoadMessages>();
  if (!typed) return null;
  const { language, rightToLeft } = round.alphabet;
  return (
    <ol
      class="comparison"
      aria-label={t.yourSpelling}
      dir={rightToLeft ? 'rtl' : 'ltr'}
      lang={language}
      translate={false}
    >
      {compared(typed, round.word, { language, givesArticles: Boolean(round.article) }).map(
        ({ typed, answer }, index) => {
          const slip = typed === answer ? undefined : !typed ? 'missing' : answer ? 'changed' : 'extra';
          return (
            <li key={index} data-slip={slip}>
              {slip && typed && <del>{typed}</del>}
              {slip && <span class="unseen"> {t.slipKinds[slip]} </span>}
              {slip ? answer && <ins>{answer}</ins> : answer}
            </li>
          );
        },
      )}
    </ol>
  );
}
