import './round.css';
import type { JSX } from 'preact';
import { isWon } from '../../core/game';
import { useUi } from '../../ui/context';
import { Button } from '../../ui/kit/Button';
import { IconButton } from '../../ui/kit/Icon';
import type { PageParts } from '../../ui/parts';
import { Next } from '../../ui/screens/Actions';
import { Perch } from '../shared/Perch';
import { HatChoice, HatShelf } from './hats';
import { type RoundLook, starsText } from './look';
import { MapPanel } from './MapPanel';
import type { JourneyMessages } from './messages/en';
import { milestoneOf } from './mode';
import { MOST_LOST, pageAfter, pageOf, starsFor, stopAt } from './road';
import { goesOn, type JourneyGame, livesLost, starsOf, twistOf } from './rules';
import { MAP_ICON, mapSlot, STOPS_IN_ROAD } from './stars';

/** The stop, with the stars that it would get if it were cleared now. */
function Milestone({ game }: { game: JourneyGame }): JSX.Element {
  const { t } = useUi<JourneyMessages>();
  const stars = starsFor(livesLost(game));
  return (
    <p class="milestone" dir="auto">
      {milestoneOf(game, t)}
      <span role="img" aria-label={t.starCount(stars)}>{` · ${starsText(stars)}`}</span>
    </p>
  );
}

function AboveClue({ game }: { game: JourneyGame }): JSX.Element {
  const [{ t }, twist] = [useUi<JourneyMessages>(), twistOf(game)];
  return (
    <>
      <Milestone game={game} />
      {twist && <p class="rule">{t.twists[twist]}</p>}
    </>
  );
}

/** Stands in for the page's own picture, which is what shows wherever the canvas does not. */
function CoveredPicture({ game }: { game: JourneyGame }): JSX.Element | null {
  const { covered } = useUi().frame.own as RoundLook;
  if (!covered) return null;
  return (
    <span class="emoji covered" aria-hidden="true">
      <span style={{ clipPath: `inset(0 0 ${covered * 100}%)` }}>{game.emoji}</span>
    </span>
  );
}

function useMapOf(game: JourneyGame): () => void {
  const { dispatch } = useUi();
  const page = starsOf(game) > 0 ? pageAfter(game.stop) : pageOf(game.stop);
  return () => void dispatch({ type: 'return', slot: mapSlot(page) });
}

function Corner({ game }: { game: JourneyGame }): JSX.Element {
  return <IconButton icon={MAP_ICON} label={useUi<JourneyMessages>().t.map} onClick={useMapOf(game)} />;
}

function Summary({ game }: { game: JourneyGame }): JSX.Element {
  const { t } = useUi<JourneyMessages>();
  const stars = starsOf(game);
  if (!isWon(game)) return <p>{t.stopLost}</p>;
  if (stars === 0) return <Milestone game={game} />;
  const winsHat = twistOf(game) === 'duel' && game.stop < STOPS_IN_ROAD && !game.replayed;
  return (
    <>
      <p class="stars" role="img" aria-label={t.starCount(stars)}>
        {[...starsText(stars)].map((star, index) => (
          <span key={index} style={{ '--index': index }}>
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
  const { t, dispatch } = useUi<JourneyMessages>();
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
      <Button kind="main" takesFocus onClick={main.does}>
        {main.label}
      </Button>
    </>
  );
}

export const page: PageParts<JourneyGame> = {
  Screen: MapPanel,
  AboveClue,
  BesideClue: CoveredPicture,
  OverKeys: Perch,
  InSettings: HatChoice,
  InAlbum: HatShelf,
  Corner,
  Summary,
  Actions,
};
