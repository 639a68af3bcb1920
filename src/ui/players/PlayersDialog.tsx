import './players.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { eraseRemoved, MOST_PLAYERS, undoRemoval } from '../../app/player-edits';
import { isPresent, nameOf, type Player } from '../../app/players';
import { useUi } from '../context';
import { HAND_OVER_MS } from '../focus';
import { useAsk } from '../kit/ask';
import { useLoaded } from '../kit/async';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Icon, IconButton } from '../kit/Icon';
import { Figure, loadLooks } from './Figure';
import { Gate } from './Gate';
import { PlayerForm } from './PlayerForm';

const LOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';

interface Props {
  /** Makes it a question that something waits for, which only an ordinary player can answer. */
  onChosen?(): void;
  onClose(): void;
}

/** Everybody's figure. From a player who is not an ordinary one, the way to the others and to any change leads through a gate. */
export function PlayersDialog({ onChosen, onClose }: Props): JSX.Element | null {
  const { app, state, t, dispatch } = useUi();
  const [form, setForm] = useState<{ player?: Player }>();
  const [gate, setGate] = useState<{ onPass(): void }>();
  const [passed, setPassed] = useState(false);
  const [added, setAdded] = useState<string>();
  const present = state.players.filter(isPresent);
  // Reading a whole class takes a while and holds up a change of player, so it is repeated only when a profile changes.
  const looks = useLoaded(() => loadLooks(app, present), [JSON.stringify(present)], onClose);
  useEffect(() => void eraseRemoved(app), [app]);
  if (!looks) return null;

  const locked = Boolean(state.player.kind) && !passed;
  const guarded = (act: () => void): void => {
    const onPass = (): void => {
      setGate(undefined);
      setPassed(true);
      act();
    };
    if (locked) setGate({ onPass });
    else act();
  };
  const choose = async (id: string): Promise<void> => {
    if (id !== state.player.id) await dispatch({ type: 'player', id });
    (onChosen ?? onClose)();
  };
  const add = (): unknown =>
    present.length < MOST_PLAYERS
      ? setForm({})
      : dispatch({ type: 'fault', fault: { type: 'tooManyPlayers', detail: String(MOST_PLAYERS) } });
  const close = (): void => {
    if (state.fault?.type === 'tooManyPlayers') void dispatch({ type: 'fault', fault: undefined });
    onClose();
  };
  const { compare } = new Intl.Collator(state.settings.locale, { numeric: true });
  const shown = present.filter(({ kind }) => !onChosen || !kind).sort((a, b) => compare(nameOf(a, t), nameOf(b, t)));
  const saved = (id: string): void => {
    if (!form?.player) setAdded(id);
    setForm(undefined);
  };
  // Saving does not hand over by itself, since a teacher adds many, and the way back from a child leads through the gate.
  const newcomer = present.find(({ id }) => id === added);
  const actions =
    locked && !onChosen ? (
      <Button onClick={() => guarded(() => {})}>
        <Icon name={LOCK} />
        {t.grownUps}
      </Button>
    ) : (
      <>
        <Button kind={present.length === 1 && !onChosen ? 'main' : ''} onClick={() => guarded(add)}>
          {t.newPlayer}
        </Button>
        {newcomer && (
          <Button kind="main" onClick={() => choose(newcomer.id)}>
            {t.playAs(nameOf(newcomer, t))}
          </Button>
        )}
      </>
    );
  return (
    <Dialog
      title={onChosen ? t.whoseTurn : t.players}
      kind={shown.length > 3 ? 'wide' : undefined}
      onClose={close}
      actions={actions}
    >
      <ul class="company">
        {shown.map((player) => {
          const [look, name] = [looks[player.id], nameOf(player, t)];
          return (
            <li key={player.id}>
              <button
                type="button"
                class="person"
                style={{ '--outfit': `var(--${player.outfit})` }}
                aria-current={(!onChosen && player.id === state.player.id) || undefined}
                aria-description={locked && !player.kind ? t.grownUps : undefined}
                onClick={() => (player.kind ? choose(player.id) : guarded(() => choose(player.id)))}
              >
                {look ? <Figure look={look} outfit={player.outfit} /> : <span class="figure" />}
                <bdi translate={false}>{name}</bdi>
                {locked && !player.kind && <Icon name={LOCK} />}
              </button>
              {!locked && !onChosen && (
                <IconButton icon="solve" label={t.editPlayer(name)} onClick={() => setForm({ player })} />
              )}
            </li>
          );
        })}
      </ul>
      {onChosen && <SpokenQuestion />}
      {!locked && !onChosen && <Removed />}
      {present.length === 1 && !onChosen && <p class="hint">{t.playersHint}</p>}
      {gate && <Gate onPass={gate.onPass} onClose={() => setGate(undefined)} />}
      {form && (
        <PlayerForm
          player={form.player}
          looks={looks}
          ordinary={Boolean(onChosen)}
          onSaved={onChosen ? choose : saved}
          onClose={() => setForm(undefined)}
        />
      )}
    </Dialog>
  );
}

/** Orca says nothing of a dialog that opens while a link is in the address, so the question is announced as well. */
function SpokenQuestion(): JSX.Element {
  const { t } = useUi();
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), 3 * HAND_OVER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <p class="unseen" role="status">
      {due && t.whoseTurn}
    </p>
  );
}

function Removed(): JSX.Element {
  const { app, state, t } = useUi();
  const [question, ask] = useAsk();
  const erase = (player: Player): void =>
    ask({
      title: t.eraseForGood,
      text: t.erasePlayerWarning(nameOf(player, t)),
      yes: t.eraseForGood,
      onYes: () => eraseRemoved(app, player.id),
    });
  return (
    <>
      {state.players
        .filter((player) => !isPresent(player) && !player.erased)
        .map((player) => (
          <div key={player.id} class="field removed" role="status">
            <span>{t.playerRemoved(nameOf(player, t))}</span>
            <Button kind="small" onClick={() => undoRemoval(app, player.id)}>
              {t.undo}
            </Button>
            <IconButton icon="bin" label={t.eraseForGood} onClick={() => erase(player)} />
          </div>
        ))}
      {question}
    </>
  );
}
