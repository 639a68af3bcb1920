import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../app/players';
import { tidy } from '../core/alphabet';
import { hashOf, hex } from '../core/hash';
import { switchesOf } from '../lists/options';
import { useUi } from '../ui/context';
import { Button } from '../ui/kit/Button';
import { Dialog } from '../ui/kit/Dialog';
import { TextField } from '../ui/kit/fields';
import { dateName } from './assignments';
import { factOf, tellOfClass } from './classes';
import { MarkedWords } from './MarkedWords';
import type { HomeworkMessages } from './messages/en';
import { renamed } from './names';
import { percentText } from './RegisterTable';
import { owes, type Pupil, type Register } from './register';
import { ShareDialog } from './ShareDialog';
import { titleOf, troublesOf } from './tables';

/** As many as one link holds. */
const MOST_TO_SET = 30;

/** One pupil: how he stands, and the words that he keeps missing. */
export function PupilDialog({
  register,
  pupil,
  onClose,
}: {
  register: Register;
  pupil: Pupil;
  onClose(): void;
}): JSX.Element {
  const { app, state, t } = useUi<HomeworkMessages>();
  const [name, setName] = useState(pupil.name);
  const [sharing, setSharing] = useState(false);
  const troubles = troublesOf(pupil, register.columns);
  const like = troubles[0]?.assignment;
  const toSet = troubles.filter(({ assignment }) => assignment.language === like?.language).slice(0, MOST_TO_SET);
  const owed = register.columns.filter(({ assignment }) => owes(pupil, assignment));
  const changed = tidy(name) && tidy(name) !== pupil.name;
  const rename = async (event?: Event): Promise<void> => {
    event?.preventDefault();
    if (changed && (await tellOfClass(app, register.of, renamed(pupil, tidy(name))))) onClose();
  };
  const actions = changed ? (
    <Button kind="main" onClick={() => rename()}>
      {t.save}
    </Button>
  ) : (
    like && (
      <Button kind="main" onClick={() => setSharing(true)}>
        {t.setThese(toSet.length)}
      </Button>
    )
  );
  const words = troubles.map(({ entry, times, slips }) => ({
    entry,
    mark: 'l' as const,
    slip: slips.join(', '),
    remark: `×${times}`,
  }));
  return (
    <Dialog title={pupil.name} onClose={onClose} actions={actions}>
      {pupil.average !== undefined && (
        <div class="set-score">
          <h3>{percentText(pupil.average)}</h3>
          <p class="hint">{t.resultColumns.average}</p>
        </div>
      )}
      {owed.length > 0 && (
        <p>
          <span class="hint">{t.notHandedIn}:</span>{' '}
          {owed.map((column) => titleOf(column, (date) => dateName(date, state.settings.locale), t)).join('; ')}
        </p>
      )}
      <section>
        <h3>{t.keepsMissing}</h3>
        {like ? (
          <MarkedWords label={t.keepsMissing} language={like.language} words={words} />
        ) : (
          <p class="hint">{t.nothingMissed}</p>
        )}
      </section>
      <form onSubmit={rename}>
        <TextField label={t.playerName} value={name} most={2 * LONGEST_NAME} capitalised onChange={setName} />
      </form>
      {sharing && like && (
        <ShareDialog
          list={{
            ...switchesOf(like),
            language: like.language,
            name: t.hardWordsOf(pupil.name),
            spell: like.spell,
            entries: toSet.map(({ entry }) => entry),
          }}
          only={{
            list: hex(hashOf(register.of.id + pupil.name)),
            pupil: pupil.name,
            className: factOf(register.of, 'name'),
          }}
          onClose={() => setSharing(false)}
        />
      )}
    </Dialog>
  );
}
