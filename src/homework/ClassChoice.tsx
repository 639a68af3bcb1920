import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../ui/context';
import { Select } from '../ui/kit/fields';
import { ClassDialog } from './ClassDialog';
import { factOf, NO_CLASS, type SchoolClass } from './classes';
import type { HomeworkMessages } from './messages/en';

const NEW = '+';

interface Props {
  label: string;
  classes: SchoolClass[];
  value: string;
  /** Classes that have been put away are offered too. */
  all?: boolean;
  onChange(chosen: SchoolClass): void;
}

export function ClassChoice({ label, classes, value, all, onChange }: Props): JSX.Element {
  const { state, t } = useUi<HomeworkMessages>();
  const [adding, setAdding] = useState(false);
  const { compare } = new Intl.Collator(state.settings.locale, { numeric: true });
  const offered = classes
    .filter((one) => one.id !== NO_CLASS && (all || one.id === value || !factOf(one, 'away')))
    .sort((a, b) => compare(factOf(a, 'away'), factOf(b, 'away')) || compare(factOf(a, 'name'), factOf(b, 'name')))
    .map((one): [string, string] => [
      one.id,
      factOf(one, 'away') ? `${factOf(one, 'name')} · ${t.putAway}` : factOf(one, 'name'),
    ]);
  const choose = (id: string): void =>
    id === NEW ? setAdding(true) : onChange(classes.find((one) => one.id === id) ?? { id, facts: {} });
  const added = (saved: SchoolClass): void => {
    setAdding(false);
    onChange(saved);
  };
  return (
    <>
      <Select
        label={label}
        value={value}
        options={[[NO_CLASS, t.noClass], ...offered, [NEW, `${t.newClass}…`]]}
        onChange={choose}
      />
      {adding && <ClassDialog classes={classes} onSaved={added} onClose={() => setAdding(false)} />}
    </>
  );
}
