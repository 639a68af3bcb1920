import type { JSX } from 'preact';
import { useUi } from '../../ui/context';
import { Dialog } from '../../ui/kit/Dialog';
import { CharmText } from './CharmText';
import { CHARM_NAMES, CHARMS, type CharmName } from './charms';
import { FAMILIES } from './charms/charm';
import { deedsIn } from './deeds';
import { LOCKS, unlockedBy } from './feats';
import type { RunMessages } from './messages/en';

/** Every charm: what it does, or what would unlock it. The `fresh` ones come first. */
export function Collection({ fresh = [], onClose }: { fresh?: CharmName[]; onClose(): void }): JSX.Element {
  const { state, t } = useUi<RunMessages>();
  const deeds = deedsIn(state);
  const unlocked = unlockedBy(deeds);
  const groups = [
    { title: t.newCharms(fresh.length), names: fresh },
    ...FAMILIES.map((family) => ({
      title: t.families[family],
      names: CHARM_NAMES.filter((name) => CHARMS[name].family === family),
    })),
  ];
  const row = (name: CharmName): JSX.Element => {
    const [feat, needed = 0] = (!unlocked.includes(name) && LOCKS[name]) || [];
    const line = feat && `${t.feats[feat]}: ${t.rightOf(deeds.bests[feat] ?? 0, needed)}`;
    return (
      <li key={name} class="charm" data-locked={feat}>
        <CharmText name={name} line={line} note={feat ? t.lockedCharm : deeds.wonWith.includes(name) && t.wonWith} />
      </li>
    );
  };
  return (
    <Dialog title={`${t.charms} · ${t.rightOf(unlocked.length, CHARM_NAMES.length)}`} kind="wide" onClose={onClose}>
      {groups
        .filter(({ names }) => names.length > 0)
        .map(({ title, names }, index) => (
          // The first takes the focus, so that a keyboard can scroll.
          <section key={title} tabIndex={index === 0 ? 0 : undefined}>
            <h3>{title}</h3>
            <ul class="collection">{names.map(row)}</ul>
          </section>
        ))}
    </Dialog>
  );
}
