import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../app/players';
import { tidy } from '../core/alphabet';
import { useUi } from '../ui/context';
import { Button } from '../ui/kit/Button';
import { Dialog } from '../ui/kit/Dialog';
import { Switch, TextField } from '../ui/kit/fields';
import { noAutocorrect } from '../ui/kit/InputMethod';
import { classNamed, factOf, folded, NO_CLASS, rollOf, type SchoolClass, tellOfClass } from './classes';
import type { HomeworkMessages } from './messages/en';
import { namesIn } from './names';

const MOST_ON_ROLL = 500;

interface Props {
  /** Absent for a new one. */
  of?: SchoolClass;
  classes: SchoolClass[];
  onSaved(saved: SchoolClass): void;
  onClose(): void;
}

/** A class's name and roll, and the way to put it away. */
export function ClassDialog({ of, classes, onSaved, onClose }: Props): JSX.Element {
  const { app, t } = useUi<HomeworkMessages>();
  const before = of ? rollOf(of) : [];
  const [name, setName] = useState(of ? factOf(of, 'name') : '');
  const [text, setText] = useState(before.join('\n'));
  const [away, setAway] = useState(Boolean(of && factOf(of, 'away')));
  const [problem, setProblem] = useState('');
  const named = of?.id !== NO_CLASS;
  const save = async (event?: Event): Promise<void> => {
    event?.preventDefault();
    const [names, namesake] = [namesIn(text), classNamed(name, classes)];
    const taken = !away && namesake.id !== of?.id && classes.includes(namesake);
    const fault =
      named && !tidy(name)
        ? t.nameMissing
        : named && taken
          ? t.classTaken(tidy(name))
          : names.length > MOST_ON_ROLL && t.rollTooLong(MOST_ON_ROLL);
    setProblem(fault || '');
    if (fault) return;
    const saved = of ?? namesake;
    const roll = [...before.map((one) => [one, '']), ...names.map((one) => [one, one])].map(([key = '', one]) => [
      `pupil/${folded(key)}`,
      one,
    ]);
    const facts: Record<string, string> = { ...Object.fromEntries(roll), name: tidy(name), away: away ? 'yes' : '' };
    // Only what she changed is said again, so that another device's changes stand.
    const changes = Object.entries(facts).filter(([key, value]) => value !== factOf(saved, key));
    if (await tellOfClass(app, saved, Object.fromEntries(changes))) onSaved(saved);
  };
  const actions = (
    <Button kind="main" onClick={() => save()}>
      {t.save}
    </Button>
  );
  return (
    <Dialog title={of ? factOf(of, 'name') || t.noClass : t.newClass} onClose={onClose} actions={actions}>
      {named && (
        <form onSubmit={save}>
          <TextField
            label={t.className}
            value={name}
            most={LONGEST_NAME}
            takesFocus={!of || undefined}
            onChange={setName}
          />
        </form>
      )}
      <label class="stack">
        {t.roll}
        <textarea
          ref={noAutocorrect}
          rows={7}
          dir="auto"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {of && named && (
        <div>
          <Switch label={t.putAway} value={away} onChange={setAway} />
          <p class="hint">{t.putAwayHint}</p>
        </div>
      )}
    </Dialog>
  );
}
