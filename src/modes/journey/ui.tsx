import type { JSX } from 'preact';
import { starsText } from '../../app/present/wording';
import { isWon } from '../../core/game';
import { useUi } from '../../ui/context';
import { lazy } from '../../ui/kit/async';
import { Button } from '../../ui/kit/Button';
import { IconButton } from '../../ui/kit/Icon';
import { Progress } from '../../ui/screens/RoundText';
import { mapSlot } from '../maps';
import type { ModeUi } from '../shared/mode-ui';
import { Next } from '../shared/result';
import { MOST_LOST, pageAfter, pageOf, STOPS_IN_ROAD, stopAt, totalOf } from './road';
import { goesOn, type JourneyGame, starsOf, twistOf } from './rules';
import { starsIn } from './saved';

const MapPanel = lazy(async () => (await import('./map')).MapPanel);
const Perch = lazy(async () => (await import('./perch')).Perch);

function useMapOf(game: JourneyGame): () => void {
  const { dispatch } = useUi();
  const page = starsOf(game) > 0 ? pageAfter(game.stop) : pageOf(game.stop);
  return () => void dispatch({ type: 'return', slot: mapSlot('journey', page) });
}

function Corner({ game }: { game: JourneyGame }): JSX.Element {
  return <IconButton icon="map" label={useUi().t.map} onClick={useMapOf(game)} />;
}

function Summary({ game }: { game: JourneyGame }): JSX.Element {
  const { t } = useUi();
  const stars = starsOf(game);
  if (!isWon(game)) return <p>{t.stopLost}</p>;
  if (stars === 0) return <Progress />;
  const winsHat = twistOf(game) === 'duel' && game.stop < STOPS_IN_ROAD;
  return (
    <>
      <p class="stars" role="img" aria-label={t.starCount(stars)}>
        {[...starsText(stars)].map((star, place) => (
          <span key={place} style={{ '--place': place }}>
            {star}
          </span>
        ))}
      </p>
      {winsHat ? (
        <p>{t.hatWon(t.hats[stopAt(game.stop).hat])}</p>
      ) : (
        stars < 3 && <p class="sum">{t.forThreeStars(MOST_LOST.three)}</p>
      )}
    </>
  );
}

function Actions({ game }: { game: JourneyGame }): JSX.Element {
  const { t, dispatch } = useUi();
  const toMap = useMapOf(game);
  if (goesOn(game)) return <Next />;
  const again = (): unknown => dispatch({ type: 'open', start: { mode: 'journey', stop: game.stop } });
  const [other, main] = isWon(game)
    ? [
        { label: t.again, does: again },
        { label: t.walkOn, does: toMap },
      ]
    : [
        { label: t.map, does: toMap },
        { label: t.tryAgain, does: again },
      ];
  return (
    <>
      <Button onClick={other.does}>{other.label}</Button>
      <Button kind="main" first onClick={main.does}>
        {main.label}
      </Button>
    </>
  );
}

export const journeyUi: ModeUi<JourneyGame> = {
  menu: {
    icon: 'map',
    name: (t) => t.journey,
    slot: mapSlot('journey'),
    large: true,
    badge({ state, t }) {
      const stars = totalOf(starsIn(state));
      return stars > 0 ? { sign: `★ ${stars}`, said: t.starCount(stars) } : undefined;
    },
  },
  MapPanel,
  OnKeys: ({ game }) => (twistOf(game) === 'perch' ? <Perch game={game} /> : null),
  Corner,
  Summary,
  Actions,
};
