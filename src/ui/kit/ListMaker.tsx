import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../context';
import { Button } from './Button';

/** A button that saves a new list once, and then says where it is. `save` resolves to whether it did. */
export function ListMaker({
  label,
  name,
  save,
}: {
  label: string;
  name: string;
  save(): Promise<boolean>;
}): JSX.Element {
  const { t, fail } = useUi();
  const [made, setMade] = useState(false);
  return made ? (
    <p class="good" role="status">
      {t.listMade(name)}
    </p>
  ) : (
    <Button kind="small" onClick={() => save().then(setMade, fail)}>
      {label}
    </Button>
  );
}
