import type { JSX } from 'preact';
import type { AnyGame } from '../../app/contract';
import { announcement } from '../../app/present/announce';
import type { RoundFrame } from '../../app/present/frame';
import { POINTS } from '../../core/score';
import { useUi } from '../context';
import { Tool } from '../kit/Tool';
import { partsOf } from '../parts';

interface Props {
  game: AnyGame;
  round: RoundFrame;
  onGiveUp(): void;
  onHint(): void;
}

export function Tools({ game, round, onGiveUp, onHint }: Props): JSX.Element {
  const { state, t } = useUi();
  const { Tools: OwnTools } = partsOf(state, game.mode);
  return (
    <div class="tools">
      {round.offers.hint && (
        <Tool
          icon="hint"
          label={round.offers.costsPoints ? `${t.hint} −${POINTS.hint}` : t.hint}
          dim={round.offers.solve && !round.view.canHint}
          does={onHint}
        />
      )}
      {OwnTools && <OwnTools game={game} />}
      {round.offers.solve && (
        <>
          <Tool
            icon="solve"
            label={t.solve}
            price={round.prices?.solve}
            main={Boolean(round.prices?.solve)}
            does={{ type: 'draft', edit: 'start' }}
          />
          <Tool icon="flag" label={t.giveUp} does={onGiveUp} />
        </>
      )}
      <Repeat />
    </div>
  );
}

export function DraftTools({ game, onGiveUp }: Props): JSX.Element {
  const { t } = useUi();
  return (
    <div class="tools">
      {game.round.rules.oneShot ? (
        <Tool icon="flag" label={t.giveUp} does={onGiveUp} />
      ) : (
        <Tool icon="close" label={t.cancel} does={{ type: 'draft', edit: 'cancel' }} />
      )}
      <Tool icon="erase" label={t.erase} repeats does={{ type: 'draft', edit: 'erase' }} />
      <Tool icon="check" label={t.check} main does={{ type: 'draft', edit: 'submit' }} />
      <Repeat />
    </div>
  );
}

/** Tells a screen reader again how the round stands. */
function Repeat(): JSX.Element {
  const { state, frame, t, say } = useUi();
  return (
    <button
      type="button"
      class="pill on-focus"
      onClick={() => say(announcement(state, frame, [{ type: 'shown' }]) ?? '')}
    >
      {t.repeat}
    </button>
  );
}
