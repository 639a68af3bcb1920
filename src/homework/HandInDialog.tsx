import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { savePlayer } from '../app/player-edits';
import { LONGEST_NAME } from '../app/players';
import { tidy } from '../core/alphabet';
import { hashOf, hex } from '../core/hash';
import { LIST_LIMITS } from '../lists/options';
import { useUi } from '../ui/context';
import { Button } from '../ui/kit/Button';
import { Copyable, gameAddress } from '../ui/kit/Copyable';
import { Dialog } from '../ui/kit/Dialog';
import { TextField } from '../ui/kit/fields';
import { type HandIn, markOf } from './marks';
import type { HomeworkMessages } from './messages/en';
import { QrCode } from './QrCode';
import { makeResult } from './result-link';
import { remarksOn } from './tables';

interface Props {
  result: Omit<HandIn, 'pupil'>;
  /** The name that the try has been handed in under. It can have no other. */
  named: string | undefined;
  onName(pupil: string): void;
  onClose(): void;
}

/** Gives a try as a line to read, a link and its QR code, under its player's name. One who has none is asked for it. */
export function HandInDialog({ result, named, onName, onClose }: Props): JSX.Element {
  const { app, state, t } = useUi<HomeworkMessages>();
  const [typed, setTyped] = useState('');
  const { player } = state;
  const pupil = named || player.name;
  useEffect(() => void (pupil && !named && onName(pupil)), [pupil]);
  if (pupil) {
    const [token] = player.tokens;
    return <SendResult result={{ ...result, pupil, who: token && hex(hashOf(token)) }} onClose={onClose} />;
  }
  const done = async (event?: Event): Promise<void> => {
    event?.preventDefault();
    const name = tidy(typed);
    const saved = name && (await savePlayer(app, { id: player.id, outfit: player.outfit, name, settings: {} }));
    // A storage that fails must not keep him from handing in.
    if (name && !saved && app.state.fault?.type !== 'nameTaken') onName(name);
  };
  const actions = (
    <Button kind="main" disabled={!tidy(typed)} onClick={() => done()}>
      {t.continue}
    </Button>
  );
  return (
    <Dialog title={t.handIn} onClose={onClose} actions={actions}>
      <form onSubmit={done}>
        <TextField label={t.yourName} value={typed} most={LONGEST_NAME} capitalised takesFocus onChange={setTyped} />
      </form>
      <p class="hint">{t.nameHint}</p>
    </Dialog>
  );
}

/** `opened` is for a pupil who has opened his own link, and may think that this hands it in. */
export function SendResult({
  result,
  opened,
  onClose,
}: {
  result: HandIn;
  opened?: boolean;
  onClose(): void;
}): JSX.Element {
  const { t } = useUi<HomeworkMessages>();
  const link = `${gameAddress()}#${makeResult(result)}`;
  const mark = markOf(result.marks, result.count);
  const about = [
    result.pupil,
    result.list,
    t.rightOf(mark.right, mark.of),
    t.attempt(result.attempt),
    ...remarksOn({ mark, attempt: 1 }, t),
  ];
  const line = about.filter(Boolean).join(' · ');
  return (
    <Dialog title={t.handIn} onClose={onClose} kind="wide">
      {opened && <p class="problem">{t.ownResult}</p>}
      <div class="beside-code">
        {link.length <= LIST_LIMITS.link && <QrCode text={link} />}
        <div>
          <p class="result-line" dir="auto">
            {line}
          </p>
          <p class="hint">
            {link.length <= LIST_LIMITS.link ? t.handInHint : t.handInLong}{' '}
            {mark.right + mark.unplayed < mark.of && t.firstAttemptsCount}
          </p>
          <Copyable label={t.link} text={link} caption={line} />
        </div>
      </div>
    </Dialog>
  );
}
