import './ending.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capital, characters } from '../../core/alphabet';
import { useUi } from '../../ui/context';
import { Button } from '../../ui/kit/Button';
import { WordDrawing } from '../../ui/kit/Drawing';
import { LANDS } from '../shared/art/lands';
import { dayOf } from '../shared/days';
import { ShareDialog } from './Challenge';
import { Collection } from './Collection';
import { CHARMS, type CharmName } from './charms';
import { gradeOpen, type RunStart } from './deal';
import { deedsIn } from './deeds';
import { unlockedBy } from './feats';
import { isWaiting, type RunGame, standsOn } from './game';
import type { RunMessages } from './messages/en';
import { landIndexAt, landsOf } from './road';
import { fateOf, inLand, landsCleared, totalOf } from './rules';
import { nameOf } from './wording';

export function Ending({ game }: { game: RunGame }): JSX.Element {
  const { app, state, t, dispatch } = useUi<RunMessages>();
  const [open, setOpen] = useState<'share' | 'charms'>();
  const close = (): void => setOpen(undefined);
  const { plan, past, belt } = game.run;
  const [won, total] = [fateOf(game) === 'won', totalOf(past)];
  const found = unlockedBy(deedsIn(state)).filter((name) => !game.unlocked.includes(name));
  const harder = won && game.kind === 'own' && gradeOpen(state) > plan.grade;
  const dayPassed = game.kind === 'today' && !standsOn(game, dayOf(app.world.date()));
  const start: RunStart = dayPassed
    ? { kind: 'today' }
    : { grade: game.kind === 'own' ? plan.grade + Number(harder) : 0 };
  const onward = dayPassed
    ? t.todaysRun
    : isWaiting(state.games.run as RunGame | undefined)
      ? t.continueRun
      : harder
        ? t.harderRun
        : t.newRun;
  const about = [game.kind === 'today' && t.todaysRun, plan.grade > 0 && `${t.difficulty} ${plan.grade + 1}`];
  const rival = game.toBeat !== undefined && (total > game.toBeat ? t.beaten : t.toBeat)(t.figure(game.toBeat));
  const behind = game.toBeat !== undefined && total < game.toBeat && t.fellShort(t.figure(game.toBeat - total));
  return (
    <div class="run-ending" data-won={won || undefined}>
      <h2>
        {won ? t.runWon : t.runOver} <b>{t.figure(total)}</b>{' '}
        <small>{[...about, rival, behind].filter(Boolean).join(' · ')}</small>
      </h2>
      <Route game={game} />
      {belt.length > 0 && <Medals label={t.yourCharms} names={belt.map(({ name }) => name)} />}
      <BestWord game={game} />
      <p class="extras">
        {found.length > 0 && (
          <button type="button" class="pill prompt" onClick={() => setOpen('charms')}>
            {t.newCharms(found.length)}
          </button>
        )}
      </p>
      <div class="actions">
        <Button onClick={() => setOpen('share')}>{t.share}</Button>
        <Button kind="main" takesFocus onClick={() => dispatch({ type: 'open', start: { ...start, mode: 'run' } })}>
          {onward}
        </Button>
      </div>
      {open === 'share' && <ShareDialog game={game} onClose={close} />}
      {open === 'charms' && <Collection fresh={found} onClose={close} />}
    </div>
  );
}

/** How far she came: each land in its own colours, with her points there. */
function Route({ game }: { game: RunGame }): JSX.Element {
  const { t } = useUi<RunMessages>();
  return (
    <ol class="route">
      {landsOf(game.run.plan).map(({ name, target }, land) => {
        const [reached, cleared] = [land <= landIndexAt(game.step), land < landsCleared(game)];
        const { tones, skyline } = LANDS[name];
        return (
          <li key={name} data-reached={reached || undefined} data-cleared={cleared || undefined}>
            <svg
              viewBox="-10 -66 100 60"
              preserveAspectRatio="xMidYMid slice"
              aria-hidden="true"
              style={{ background: `linear-gradient(${tones.middle}, ${tones.low})` }}
            >
              {skyline.map(([path, colour]) => (
                <path key={path} d={path} fill={tones[colour as keyof typeof tones] ?? colour} />
              ))}
            </svg>
            <span class="unseen">{t.lands[name]}: </span>
            <b>{reached ? t.figure(totalOf(inLand(game.run.past, land))) : '–'}</b> <small>/ {t.figure(target)}</small>
          </li>
        );
      })}
    </ol>
  );
}

function Medals({ label, names }: { label: string; names: CharmName[] }): JSX.Element {
  const { t } = useUi<RunMessages>();
  return (
    <ul class="medals" aria-label={label}>
      {names.map((name, index) => (
        <li
          key={name}
          class="medal"
          data-family={CHARMS[name].family}
          title={nameOf(name, t)}
          style={{ '--index': index }}
        >
          <WordDrawing emoji={CHARMS[name].picture} />
          <span class="unseen">{nameOf(name, t)}</span>
        </li>
      ))}
    </ul>
  );
}

function BestWord({ game: { run } }: { game: RunGame }): JSX.Element | null {
  const { t } = useUi<RunMessages>();
  const [best] = run.past.filter(({ ending }) => ending !== 'lost').sort((a, b) => b.points - a.points);
  const { language } = run.plan;
  if (!best) return null;
  return (
    <p class="best-word">
      <small>
        {t.bestWord} · <b>+{t.figure(best.points)}</b>
      </small>{' '}
      <span role="img" aria-label={best.word} lang={language} translate={false}>
        {characters(best.word).map((character, at) => (
          <i key={at}>{capital(language, character)}</i>
        ))}
      </span>
    </p>
  );
}
