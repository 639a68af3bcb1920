import './round.css';
import type { JSX } from 'preact';
import { isWon } from '../../core/game';
import { useUi } from '../../ui/context';
import { Button } from '../../ui/kit/Button';
import type { PageParts } from '../../ui/parts';
import { Next } from '../../ui/screens/Actions';
import { Perch } from '../shared/Perch';
import { HatChoice, HatShelf } from './hats';
import { mapBehind, type RoundLook, starsText } from './look';
import { MapPanel } from './MapPanel';
import type { JourneyMessages } from './messages/en';
import { milestoneOf } from './mode';
import { starsFor, stopAt } from './road';
import { goesOn, type JourneyGame, livesLost, starsOf, twistOf } from './rules';
import { STOPS_IN_ROAD } from './stars';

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
      {winsHat && <p>{t.hatWon(t.hats[stopAt(game.stop).hat])}</p>}
    </>
  );
}

function Actions({ game }: { game: JourneyGame }): JSX.Element {
  const { t, dispatch } = useUi<JourneyMessages>();
  if (goesOn(game)) return <Next />;
  const again = (): unknown => dispatch({ type: 'open', start: { mode: 'journey', stop: game.stop } });
  const walkOn = (): unknown => dispatch({ type: 'return', slot: mapBehind(game) });
  const won = isWon(game);
  return (
    <>
      {won && starsOf(game) < 3 && <Button onClick={again}>{t.again}</Button>}
      <Button kind="main" takesFocus onClick={won ? walkOn : again}>
        {won ? t.walkOn : t.tryAgain}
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
  Summary,
  Actions,
};
