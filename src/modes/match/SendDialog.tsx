import type { JSX } from 'preact';
import { LinkAndCode } from '../../homework/LinkAndCode';
import { makeFragment } from '../../lists/link/fragment';
import type { Playable } from '../../lists/options';
import { useUi } from '../../ui/context';
import { gameAddress } from '../../ui/kit/Copyable';
import { Dialog } from '../../ui/kit/Dialog';

/** A secret word goes as a list of one, which is no assignment. */
export function SendDialog({ list, onClose }: { list: Playable & { name: string }; onClose(): void }): JSX.Element {
  const { state, t } = useUi();
  const { rules, picture } = state.settings;
  return (
    <Dialog title={t.share} onClose={onClose} kind="wide">
      <LinkAndCode link={`${gameAddress()}#${makeFragment({ ...list, rules, picture })}`} />
    </Dialog>
  );
}
