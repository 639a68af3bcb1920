import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../../ui/context';
import { Select } from '../../ui/kit/fields';
import { dateOf, dayOf } from '../shared/days';
import { Poster } from '../shared/Poster';
import { Collection } from './Collection';
import { CHARM_NAMES } from './charms';
import { gradeOpen, type RunStart } from './deal';
import { deedsIn } from './deeds';
import { unlockedBy } from './feats';
import { isWaiting, type RunGame, standsOn } from './game';
import type { RunMessages } from './messages/en';
import { GRADES } from './road';
import { totalOf } from './rules';
import { standingIn } from './view';

export function Starters(): JSX.Element {
  const { app, state, t, dispatch } = useUi<RunMessages>();
  const games = state.games as Record<string, RunGame | undefined>;
  const [own, todays] = [games.run, games[`run-today-${state.settings.language}`]];
  // A link may have begun a challenge, or today's run in another language.
  const others = Object.values(games)
    .filter((game) => game?.mode === 'run' && game !== own && game !== todays)
    .filter(isWaiting);
  const [grade, setGrade] = useState(Math.min(own?.run.plan.grade ?? 0, gradeOpen(state)));
  const [collection, setCollection] = useState(false);
  const open = (start: RunStart) => (): unknown => dispatch({ type: 'open', start: { ...start, mode: 'run' } });
  const where = (game: RunGame | undefined): string | undefined =>
    isWaiting(game) ? `${t.continue} · ${t.lands[standingIn(game).name]}` : undefined;
  const today = dayOf(app.world.date());
  const earlier = isWaiting(todays) && Number(todays.run.plan.day) < today ? todays.run.plan.day : undefined;
  const played = todays?.interlude === 'ending' && standsOn(todays, today) && `✓ ${t.score(totalOf(todays.run.past))}`;
  const grades = GRADES.slice(0, gradeOpen(state) + 1).map(({ times, livesBack }, n): [string, string] => [
    String(n),
    `${n + 1} · ${t.gradeTerms(t.figure(times), livesBack)}`,
  ]);
  return (
    <>
      <Poster main picture="🎲" name={t.run} caption={where(own) ?? t.runIntro} onClick={open({ grade })} />
      {grades.length > 1 && !isWaiting(own) && (
        <Select
          label={t.difficulty}
          value={String(grade)}
          options={grades}
          onChange={(value) => setGrade(Number(value))}
        />
      )}
      <Poster
        picture="🌅"
        name={earlier === undefined ? t.todaysRun : `${t.run} · ${dateOf(earlier)}`}
        caption={
          earlier === undefined
            ? (where(todays) ?? (played || `${t.todaysIntro} (${state.settings.language.toUpperCase()})`))
            : t.finishFirst
        }
        onClick={open({ kind: 'today' })}
      />
      {others.map(({ kind, run: { id, plan } }, index) => (
        <Poster
          key={id}
          picture="🏆"
          name={kind === 'today' ? `${t.todaysRun} (${plan.language})` : t.challenge}
          caption={String(where(others[index]))}
          onClick={open({ kind, language: plan.language })}
        />
      ))}
      <Poster
        picture="💎"
        name={t.charms}
        caption={t.rightOf(unlockedBy(deedsIn(state)).length, CHARM_NAMES.length)}
        onClick={() => setCollection(true)}
      />
      {collection && <Collection onClose={() => setCollection(false)} />}
    </>
  );
}
