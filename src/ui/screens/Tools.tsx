import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { announcement } from '../../app/present/announce';
import type { RoundFrame } from '../../app/present/frame';
import type { Action } from '../../app/state';
import { POINTS } from '../../core/score';
import type { AnyGame } from '../../modes';
import { MODE_UIS } from '../../modes/ui';
import { useUi } from '../context';
import { Confirm } from '../kit/Dialog';
import { Tool } from '../kit/Tool';

const HINT: Action = { type: 'move', move: { type: 'hint' } };

export function Tools({ game, round }: { game: AnyGame; round: RoundFrame }): JSX.Element {
  const { t } = useUi();
  const { Tools: OwnTools } = MODE_UIS[game.mode];
  return (
    <div class="tools">
      {round.offers.hint && (
        <Tool icon="hint" label={`${t.hint} −${POINTS.hint}`} dim={!round.view.canHint} does={HINT} />
      )}
      {OwnTools && <OwnTools game={game} />}
      <Tool icon="solve" label={t.solve} does={{ type: 'draft', edit: 'start' }} />
      <GiveUp />
      <Repeat />
    </div>
  );
}

export function DraftTools({ game }: { game: AnyGame }): JSX.Element {
  const { t } = useUi();
  return (
    <div class="tools">
      {game.round.rules.oneShot ? (
        <GiveUp />
      ) : (
        <Tool icon="close" label={t.cancel} does={{ type: 'draft', edit: 'cancel' }} />
      )}
      <Tool icon="erase" label={t.erase} does={{ type: 'draft', edit: 'erase' }} />
      <Tool icon="check" label={t.check} main does={{ type: 'draft', edit: 'submit' }} />
      <Repeat />
    </div>
  );
}

function GiveUp(): JSX.Element {
  const { t, dispatch } = useUi();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Tool icon="flag" label={t.giveUp} does={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={t.giveUpQuestion}
          text={t.giveUpWarning}
          yes={t.giveUp}
          no={t.keepPlaying}
          onYes={() => dispatch({ type: 'move', move: { type: 'give-up' } })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** Tells a screen reader again how the round stands. */
function Repeat(): JSX.Element {
  const { state, frame, t, say } = useUi();
  return (
    <button
      type="button"
      class="pill on-focus"
      onClick={() => say(announcement(state, frame, [{ type: 'opened' }]) ?? '')}
    >
      {t.repeat}
    </button>
  );
}
