import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tidy } from '../../core/alphabet';
import { hashOf, hex } from '../../core/hash';
import { editionOf, LONGEST_NAME, scoreOfMarks } from '../../core/homework';
import { makeResult } from '../../lists/link/result';
import { useUi } from '../../ui/context';
import { Button } from '../../ui/kit/Button';
import { Copyable, gameAddress } from '../../ui/kit/Copyable';
import { Dialog } from '../../ui/kit/Dialog';
import { TextField } from '../../ui/kit/fields';
import { QrCode } from '../../ui/kit/QrCode';
import type { OwnList } from '../shared/own-list';
import { type ListGame, runOf } from './mode';
import { marksOf } from './rules';

/** Asks for a name, and gives the result as a line to read, a link and its QR code. */
export function HandInDialog({
  game,
  list,
  onClose,
}: {
  game: ListGame;
  list: OwnList;
  onClose: () => void;
}): JSX.Element {
  const { t, dispatch } = useUi();
  const [typed, setTyped] = useState(game.pupil ?? '');
  const [naming, setNaming] = useState(!game.pupil);
  const pupil = tidy(typed);
  if (naming) {
    const done = (event?: Event): void => {
      event?.preventDefault();
      if (!pupil) return;
      void dispatch({ type: 'own-move', move: { type: 'hand-in', pupil } });
      setNaming(false);
    };
    return (
      <Dialog
        title={t.handIn}
        onClose={onClose}
        actions={
          <Button kind="main" disabled={!pupil} onClick={() => done()}>
            {t.continue}
          </Button>
        }
      >
        <form onSubmit={done}>
          <TextField label={t.yourName} value={typed} most={LONGEST_NAME} first onChange={setTyped} />
        </form>
        <p class="hint">{t.nameHint}</p>
      </Dialog>
    );
  }
  const { entries, name } = list;
  const { id, attempt } = runOf(game);
  const marks = marksOf(runOf(game), entries);
  const result = makeResult({
    pupil,
    list: name,
    count: entries.length,
    edition: editionOf(entries),
    run: hex(hashOf(id)),
    attempt,
    spell: Boolean(game.spell),
    marks,
  });
  const link = `${gameAddress()}#${result}`;
  const { right, played } = scoreOfMarks(marks);
  const line = `${pupil} · ${name} · ${t.rightOf(right, played)} · ${t.attempt(attempt)}`;
  return (
    <Dialog title={t.handIn} onClose={onClose} kind="wide">
      <div class="beside-code">
        <QrCode text={link} />
        <div>
          <p class="result-line" dir="auto">
            {line}
          </p>
          <p class="hint">
            {t.handInHint} {right < played && t.firstAttemptsCount}
          </p>
          <Copyable label={t.link} text={link} caption={line} />
          <button type="button" class="link" onClick={() => setNaming(true)}>
            {t.changeName}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
