import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { blanked, puzzleOf } from '../lists/entries/puzzle';
import { bare } from '../lists/entries/word';
import { useUi } from '../ui/context';
import { Button } from '../ui/kit/Button';
import { Dialog } from '../ui/kit/Dialog';
import { Switch } from '../ui/kit/fields';
import type { HomeworkMessages } from './messages/en';
import { Paper, type Parts, type Printable } from './Paper';
import { Printed } from './Printed';

const MOST_WORDS = 300;

/** The words that can be read off the worksheet: within their own clue, or standing in another's or in its title. */
function givenAway(list: Printable): string[] {
  const puzzles = list.entries.map((entry) => ({ entry, ...puzzleOf(entry, list) }));
  const sheet = [list.name, ...puzzles.map(({ clue }) => clue)].join('\n');
  return puzzles.flatMap(({ entry, article, clue = '' }) => {
    const word = entry.word.slice(article);
    return word.length > 2 && (bare(clue).includes(bare(word)) || blanked(sheet, word) !== sheet) ? word : [];
  });
}

interface Props {
  list: Printable;
  /** One for each part. */
  links: string[];
  /** A code is on its way to the pupils. */
  onSent(): void;
  onClose(): void;
}

/** Chooses what to print. While it is open, the browser prints those pages in place of the screen. */
export function PrintDialog({ list, links, onSent, onClose }: Props): JSX.Element {
  const { t } = useUi<HomeworkMessages>();
  // With no clues, the blanks alone would give a pupil nothing to go on.
  const bank = list.entries.every(({ clue }) => !clue);
  const [parts, setParts] = useState<Parts>({ worksheet: true, bank, key: true, code: true });
  const fits = list.entries.length <= MOST_WORDS;
  const choice = (part: keyof Parts): JSX.Element => (
    <Switch label={t.printParts[part]} value={parts[part]} onChange={(on) => setParts({ ...parts, [part]: on })} />
  );
  const coded = parts.code && links.length > 0;
  const tests = fits && parts.worksheet && !parts.bank;
  const readable = tests ? givenAway(list) : [];
  const send = (): void => {
    if (coded) onSent();
    print();
  };
  return (
    <Dialog
      title={t.print}
      onClose={onClose}
      actions={
        <Button kind="main" disabled={!fits || !(parts.worksheet || parts.key || coded)} onClick={send}>
          {t.print}
        </Button>
      }
    >
      {fits ? (
        <div>
          {choice('worksheet')}
          {parts.worksheet && choice('bank')}
          {choice('key')}
          {links.length > 0 && choice('code')}
          <Printed>
            <Paper list={list} links={links} parts={parts} />
          </Printed>
        </div>
      ) : (
        <p class="problem">{t.tooLongToPrint(MOST_WORDS)}</p>
      )}
      {readable.length > 0 && <p class="problem">{t.onTheSheet(readable.join(', '))}</p>}
      {tests && list.entries.some(({ clue }) => !clue) && <p class="hint">{t.dictationHint}</p>}
    </Dialog>
  );
}
