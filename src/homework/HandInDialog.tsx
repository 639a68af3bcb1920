import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tidy } from '../core/alphabet';
import { useUi } from '../ui/context';
import { Button } from '../ui/kit/Button';
import { Copyable, gameAddress } from '../ui/kit/Copyable';
import { Dialog } from '../ui/kit/Dialog';
import { TextField } from '../ui/kit/fields';
import { type HandIn, LONGEST_NAME, scoreOfMarks } from './marks';
import type { HomeworkMessages } from './messages/en';
import { QrCode } from './QrCode';
import { makeResult } from './result-link';

interface Props {
  result: Omit<HandIn, 'pupil'>;
  /** The name that it was last handed in under. */
  named: string | undefined;
  onName(pupil: string): void;
  onClose(): void;
}

/** Asks for a name, and gives the result as a line to read, a link and its QR code. */
export function HandInDialog({ result, named, onName, onClose }: Props): JSX.Element {
  const { t } = useUi<HomeworkMessages>();
  const [typed, setTyped] = useState(named ?? '');
  const [naming, setNaming] = useState(!named);
  const pupil = tidy(typed);
  if (naming) {
    const done = (event?: Event): void => {
      event?.preventDefault();
      if (!pupil) return;
      onName(pupil);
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
          <TextField label={t.yourName} value={typed} most={LONGEST_NAME} takesFocus onChange={setTyped} />
        </form>
        <p class="hint">{t.nameHint}</p>
      </Dialog>
    );
  }
  const { list: name, marks, attempt } = result;
  const link = `${gameAddress()}#${makeResult({ ...result, pupil })}`;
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
