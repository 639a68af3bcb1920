import { type JSX, render } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { UiContext, useUi } from '../ui/context';
import { Button } from '../ui/kit/Button';
import { Dialog } from '../ui/kit/Dialog';
import { Switch } from '../ui/kit/fields';
import type { HomeworkMessages } from './messages/en';
import { Paper, type Parts, type Printable } from './Paper';

const MOST_WORDS = 300;

/** Chooses what to print. While it is open, the browser prints those pages in place of the screen. */
export function PrintDialog({
  list,
  link,
  onClose,
}: {
  list: Printable;
  link: string | undefined;
  onClose: () => void;
}): JSX.Element {
  const ui = useUi<HomeworkMessages>();
  const { t } = ui;
  // With no clues, the blanks alone would give a pupil nothing to go on.
  const bank = list.entries.every(({ clue }) => !clue);
  const [parts, setParts] = useState<Parts>({ worksheet: true, bank, key: true, code: true });
  const fits = list.entries.length <= MOST_WORDS;
  const holder = useMemo(() => Object.assign(document.createElement('div'), { className: 'paper' }), []);
  useLayoutEffect(() => {
    if (!fits) return;
    document.body.append(holder);
    render(
      <UiContext.Provider value={ui}>
        <Paper list={list} link={link} parts={parts} />
      </UiContext.Provider>,
      holder,
    );
    return () => holder.remove();
  }, [list, link, parts, t]);
  const choice = (part: keyof Parts): JSX.Element => (
    <Switch label={t.printParts[part]} value={parts[part]} onChange={(on) => setParts({ ...parts, [part]: on })} />
  );
  const any = parts.worksheet || parts.key || (parts.code && link !== undefined);
  return (
    <Dialog
      title={t.print}
      onClose={onClose}
      actions={
        <Button kind="main" disabled={!fits || !any} onClick={() => print()}>
          {t.print}
        </Button>
      }
    >
      {fits ? (
        <div>
          {choice('worksheet')}
          {parts.worksheet && choice('bank')}
          {choice('key')}
          {link && choice('code')}
        </div>
      ) : (
        <p class="problem">{t.tooLongToPrint(MOST_WORDS)}</p>
      )}
      {fits && parts.worksheet && !parts.bank && list.entries.some(({ clue }) => !clue) && (
        <p class="hint">{t.dictationHint}</p>
      )}
    </Dialog>
  );
}
