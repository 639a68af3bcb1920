import '../../ui/styles/map.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { starsText } from '../../app/present/wording';
import { heldFor } from '../../app/state';
import { ROADS } from '../../pictures/road';
import { useUi } from '../../ui/context';
import { AlbumDialog } from '../../ui/dialogs';
import { useAsk } from '../../ui/kit/ask';
import { Button } from '../../ui/kit/Button';
import { Icon, IconButton, type IconName } from '../../ui/kit/Icon';
import { mapSlot } from '../maps';
import type { MapView } from '../mode';
import { currentStop } from './mode';
import { frontierOf, lastPageOf, MOST_LOST, pageOf, STOPS_IN_ROAD, stopAt, stopsOn, type Twist, totalOf } from './road';
import { goesOn, type JourneyGame } from './rules';
import { starsIn } from './saved';

const TWIST_ICONS: Record<Exclude<Twist, 'duel'>, IconName> = {
  golden: 'key',
  covered: 'eye',
  carry: 'onward',
  pair: 'people',
  vowels: 'speech',
  perch: 'feather',
  backwards: 'undo',
};

/** The stops, as buttons over the painted road, and under them the way on. */
export function MapPanel({ map }: { map: MapView }): JSX.Element {
  const { state, t, dispatch } = useUi();
  const [question, ask] = useAsk();
  const [album, setAlbum] = useState(false);
  const stars = starsIn(state);
  const held = heldFor(state, { mode: 'journey' }) as JourneyGame | undefined;
  const begun = held && goesOn(held) && (held.place > 0 || held.round.moves.length > 0) ? held : undefined;
  const current = currentStop(stars, held);
  const stops = stopsOn(map.page);
  const turnTo = (page: number): unknown => dispatch({ type: 'return', slot: mapSlot('journey', page) });
  const play = (stop: number): void => {
    const onYes = (): unknown => dispatch({ type: 'open', start: { mode: 'journey', stop } });
    if (!begun || begun.stop === stop) onYes();
    else
      ask({
        title: t.leaveStopQuestion,
        text: t.leaveStopWarning(begun.stop + 1),
        yes: t.playStop(stop + 1),
        onYes,
      });
  };
  const ending = stops.length === 0;
  const second = (stops[0] ?? 0) >= STOPS_IN_ROAD;
  const walksAgain = ending && map.page < lastPageOf(stars);
  const story = ending ? t.ending : frontierOf(stars) === 0 ? t.journeyIntro : undefined;
  return (
    <>
      <ol class="stops" aria-label={t.lands[map.land]}>
        {map.stops.map(({ number, stars: won, open }, place) => {
          const stop = stops[place] ?? 0;
          const { twist } = stopAt(stop);
          const [[x, y] = [], [wideX, wideY] = []] = [ROADS.tall, ROADS.wide].map(({ points }) => points[place + 1]);
          const about = [
            t.stop(number),
            open ? won > 0 && t.starCount(won) : t.locked,
            open && twist && t.twists[twist],
          ];
          return (
            <li key={stop} style={{ '--x': x, '--y': y, '--wide-x': wideX, '--wide-y': wideY }}>
              <button
                type="button"
                aria-label={about.filter(Boolean).join('. ')}
                title={twist && t.twists[twist]}
                disabled={!open}
                aria-current={stop === current ? 'step' : undefined}
                onClick={() => play(stop)}
              >
                <span>
                  {number}
                  {won > 0 && <small>{starsText(won)}</small>}
                </span>
              </button>
              {twist && twist !== 'duel' && <Icon name={TWIST_ICONS[twist]} />}
            </li>
          );
        })}
      </ol>
      <div class="map-panel">
        <div class="land">
          <IconButton
            icon="back"
            label={t.previousLand}
            repeats
            disabled={map.page === 0}
            onClick={() => turnTo(map.page - 1)}
          />
          <h2>
            {ending ? t.theEnd : t.lands[map.land]}
            {!ending && (
              <small>
                {[second && t.secondWalk, `★ ${totalOf(map.stops.map((stop) => stop.stars))} / ${stops.length * 3}`]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            )}
          </h2>
          <IconButton
            icon="onward"
            label={t.nextLand}
            repeats
            disabled={map.page >= lastPageOf(stars)}
            onClick={() => turnTo(map.page + 1)}
          />
        </div>
        <p>
          {story} {!ending && <span class="star-rule">{t.starRule(MOST_LOST.three, MOST_LOST.two)}</span>}
        </p>
        <div class="actions">
          <Button onClick={() => setAlbum(true)}>
            <Icon name="book" />
            {t.album}
          </Button>
          {ending ? (
            walksAgain && (
              <Button kind="main" first onClick={() => turnTo(pageOf(current))}>
                {t.walkAgain}
              </Button>
            )
          ) : (
            <Button kind="main" first onClick={() => play(current)}>
              {(begun ? t.continueStop : t.playStop)(current + 1)}
            </Button>
          )}
        </div>
      </div>
      {album && <AlbumDialog onClose={() => setAlbum(false)} />}
      {question}
    </>
  );
}
