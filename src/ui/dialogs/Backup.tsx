import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '../../app/players';
import { AS_NEW, LEFT_OUT, type Match, matchPlayers, restored } from '../../app/restore';
import type { AppState } from '../../app/state';
import { noteBackup, parseBackup } from '../../app/storage/backup';
import type { Records } from '../../app/storage/envelope';
import { LISTS } from '../../app/storage/keys';
import { surprisesIn } from '../../app/storage/merge';
import { useUi } from '../context';
import { useLoaded } from '../kit/async';
import { BackupButton } from '../kit/BackupButton';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { FileButton, Select } from '../kit/fields';
import { AsideButton } from '../kit/rescue-buttons';

export function Backup(): JSX.Element {
  const { app, state, t } = useUi();
  const [outcome, setOutcome] = useState<'restored' | 'badBackUp'>();
  const [notes, setNotes] = useState<string[]>([]);
  const [asking, setAsking] = useState<{ backup: Records; matches: Match[] }>();
  const { world } = app;
  const aside = useLoaded(() => world.saves.aside(), [state.reads]);
  const restore = async (backup: Records, matches: Match[]): Promise<void> => {
    const merge = async (now: AppState): Promise<Records> => {
      const writes = await restored(now, backup, matches, world);
      const { copies, deleted } = surprisesIn(writes, backup, await world.saves.read(LISTS));
      const told = (place: string, say: (names: string) => string): string[] => {
        const names = matches.flatMap(({ theirs, to }) => (to === place ? nameOf(theirs, t) : []));
        return names.length > 0 ? [say(names.join(', '))] : [];
      };
      const arrivals = [...told(AS_NEW, t.playersAdded), ...told(LEFT_OUT, t.playersLeftOut)];
      setNotes([...arrivals, ...copies.map(t.bothKept), ...deleted.map(t.deletedThere)]);
      return writes;
    };
    if (!(await app.edit(merge))) return;
    await noteBackup(world, backup);
    setAsking(undefined);
    setOutcome('restored');
  };
  const take = async (file: File): Promise<void> => {
    if (!(await app.loadModes())) return;
    const backup = parseBackup(await file.text().catch(() => ''), world.modes);
    setOutcome(backup ? undefined : 'badBackUp');
    if (!backup) return;
    const matches = await matchPlayers(app.state, backup, world);
    if (matches.some(({ among }) => among)) setAsking({ backup, matches });
    else await restore(backup, matches);
  };
  return (
    <>
      <div class="actions">
        <BackupButton />
        <FileButton label={t.restore} onFile={take} />
      </div>
      {Boolean(aside?.length) && (
        <div class="field">
          <p class="hint">{t.faults.damaged}</p>
          <AsideButton />
        </div>
      )}
      {outcome && (
        <p key={outcome} role="alert" class={outcome === 'restored' ? 'hint' : 'problem'}>
          {t[outcome]} {outcome === 'restored' && notes.join(' ')}
        </p>
      )}
      {asking && (
        <WhoIsWho
          guessed={asking.matches}
          onDone={(matches) => restore(asking.backup, matches)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}

function WhoIsWho(props: { guessed: Match[]; onDone(matches: Match[]): void; onClose(): void }): JSX.Element {
  const { t } = useUi();
  const [matches, setMatches] = useState(props.guessed);
  // Two players of one back-up are two people, so whoever had that place gives it up.
  const choose = (chosen: Match, to: string): void =>
    setMatches(
      matches.map((match) =>
        match === chosen ? { ...match, to } : match.to === to && to !== LEFT_OUT ? { ...match, to: AS_NEW } : match,
      ),
    );
  const actions = (
    <Button kind="main" onClick={() => props.onDone(matches)}>
      {t.continue}
    </Button>
  );
  return (
    <Dialog title={t.whoIsWho} onClose={props.onClose} actions={actions}>
      <p class="hint">{t.whoIsWhoHint}</p>
      {matches.map(
        (match) =>
          match.among && (
            <Select
              key={match.theirs.id}
              label={t.goesTo(nameOf(match.theirs, t))}
              value={match.to}
              options={[
                ...match.among.map((player): [string, string] => [player.id, nameOf(player, t)]),
                [AS_NEW, t.newPlayer],
                [LEFT_OUT, t.nobody],
              ]}
              onChange={(to) => choose(match, to)}
            />
          ),
      )}
    </Dialog>
  );
}
