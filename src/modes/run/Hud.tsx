import './hud.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Round } from '../../core/round';
import { useUi } from '../../ui/context';
import { leaveFocus } from '../../ui/keys';
import { Dialog } from '../../ui/kit/Dialog';
import { WordDrawing } from '../../ui/kit/Drawing';
import { CharmText } from './CharmText';
import { CHARMS } from './charms';
import type { RunGame } from './game';
import type { RunMessages } from './messages/en';
import { beatOf, PaymentSum, pictureOf } from './PaymentSum';
import { BELT_PLACES, type Payment } from './pay';
import { landIndexAt, STEPS, WORDS_IN_LAND } from './road';
import { ledgerIn, resultsOf, totalOf } from './rules';
import { standingIn, stepShown } from './view';
import { nameOf, signOf } from './wording';

/** The land's score and the belt above the picture, and over it the count of the latest payment. */
export function Hud({ game }: { game: RunGame }): JSX.Element | null {
  const { t } = useUi<RunMessages>();
  const [open, setOpen] = useState(false);
  // What was paid before she left is not counted again when she comes back.
  const [arrival] = useState(game.round);
  if (game.interlude === 'ending') return null;
  const { payments = [], soFar } = game.interlude ? {} : ledgerIn(game);
  const latest = payments.at(-1);
  // A new key starts the animations afresh.
  const turn = `${game.id} ${payments.length}`;
  const { belt } = game.run;
  return (
    <>
      <div class="run-hud">
        <Gauge game={game} latest={latest} turn={turn} />
        <button
          type="button"
          class="belt"
          aria-haspopup="dialog"
          aria-label={t.yourCharms}
          aria-description={belt.map(({ name }) => nameOf(name, t)).join(', ') || undefined}
          onClick={() => setOpen(true)}
          onMouseDown={leaveFocus}
        >
          {Array.from({ length: BELT_PLACES }, (_, place) => {
            const name = belt[place]?.name;
            const beat = (latest?.parts.findIndex(({ by }) => by === name) ?? -1) + 1;
            return (
              <span
                key={name ?? place}
                class="medal"
                data-charm={name}
                data-idle={
                  (name && soFar && soFar.hidden > 0 && (soFar.clued || CHARMS[name].isSpent?.(soFar))) || undefined
                }
                data-family={name && CHARMS[name].family}
                data-jumps={beat > 0 ? payments.length % 2 : undefined}
                style={beatOf(beat)}
              >
                {name && <WordDrawing emoji={CHARMS[name].picture} />}
              </span>
            );
          })}
        </button>
      </div>
      {latest && latest.total > 0 && !isSameMoment(arrival, game.round) && <Count key={turn} payment={latest} />}
      {open && (
        <BeltDialog game={game} paid={payments.findLast(({ total }) => total > 0)} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

function isSameMoment(a: Round, b: Round): boolean {
  return a.word === b.word && a.moves.length === b.moves.length;
}

function Gauge({ game, latest, turn }: { game: RunGame; latest: Payment | undefined; turn: string }): JSX.Element {
  const { t } = useUi<RunMessages>();
  const { name, points, target, nth } = standingIn(game);
  const counted = beatOf(latest?.total ? latest.parts.length + 1 : -1);
  return (
    <p
      class="gauge"
      data-met={points >= target || undefined}
      style={{ ...counted, '--share': Math.min(1, points / target) }}
    >
      <span class="land">
        {landIndexAt(stepShown(game)) + 1}/{STEPS / WORDS_IN_LAND} {t.lands[name]}
      </span>{' '}
      <span class="pips" role="img" aria-label={t.wordOf(nth, WORDS_IN_LAND)}>
        {'●'.repeat(nth).padEnd(WORDS_IN_LAND, '○')}
      </span>{' '}
      <span class="figures-so-far">
        <b key={turn} data-before={t.figure(points - (latest?.total ?? 0))}>
          <span>{t.figure(points)}</span>
        </b>{' '}
        / {t.figure(target)}
      </span>
    </p>
  );
}

/** The number climbs as each part has its turn. A screen reader is told the total, and finds the parts under the belt. */
function Count({ payment: { base, parts } }: { payment: Payment }): JSX.Element {
  const { t } = useUi<RunMessages>();
  return (
    <div class="pay-count" aria-hidden="true">
      {base > 0 && <b style={beatOf(0)}>+{t.figure(base)}</b>}
      {parts.map((part, index) => (
        <b key={part.by} style={{ ...beatOf(index + 1), '--heat': index + 1 }}>
          <small>
            <WordDrawing emoji={pictureOf(part.by)} />
            {signOf(part, t)}
          </small>
          +{t.figure(part.total)}
        </b>
      ))}
    </div>
  );
}

function BeltDialog({ game, paid, onClose }: { game: RunGame; paid?: Payment; onClose(): void }): JSX.Element {
  const { t } = useUi<RunMessages>();
  const { belt } = game.run;
  return (
    <Dialog title={t.yourCharms} onClose={onClose}>
      {belt.length === 0 && <p class="hint">{t.noCharms}</p>}
      {belt.map(({ name, grown }) => (
        <p key={name} class="charm">
          <CharmText name={name} note={grown > 0 && t.grown(grown)} />
        </p>
      ))}
      {paid && (
        <section>
          <h3>{t.lastPay}</h3>
          <PaymentSum payment={paid} />
        </section>
      )}
      <p class="hint">
        {t.score(totalOf(resultsOf(game)))} {game.toBeat !== undefined && t.toBeat(t.figure(game.toBeat))}
      </p>
    </Dialog>
  );
}
