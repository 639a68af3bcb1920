import './map.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../../ui/context';
import { useAsk } from '../../ui/kit/ask';
import { Button } from '../../ui/kit/Button';
import { Icon, IconButton, type IconName } from '../../ui/kit/Icon';
import { ROADS } from './art/road-points';
import { currentStop, heldIn, type MapLook, starsText } from './look';
import type { JourneyMessages } from './messages/en';
import { lastPageOf, MOST_LOST, pageOf, stopAt, stopsOn, type TwistName } from './road';
import { isBegun } from './rules';
import { frontierOf, mapSlot, STOPS_IN_ROAD, starsIn, totalOf } from './stars';

const TWIST_ICONS: Record<Exclude<TwistName, 'duel'>, IconName> = {
  golden: 'M8 11.5a4 4 0 1 0 .01 0M11 12.5L20 4m-3.5 3.5l3 3',
  covered: 'eye',
  carry: 'onward',
  pair: 'M9 5a3 3 0 1 0 .01 0M3 19.5q0-5 6-5t6 5M16 5.3q4 2.7 0 5.4M18 14.8q3 1 3 4.7',
  vowels: 'M4 5h16v11h-8l-4.5 4v-4H4zM8.5 10.5h7',
  perch: 'M4 20l9-9M7 17Q5 5 20 4q0 14-13 13',
  backwards: 'undo',
};

/** The stops, as buttons over the painted road, and under them the way on. */
export function MapPanel(): JSX.Element {
  const { state, frame, t, dispatch } = useUi<JourneyMessages>();
  const map = frame.own as MapLook;
  const [question, ask] = useAsk();
  const [pointedAt, pointAt] = useState<number>();
  const stars = starsIn(state);
  const held = heldIn(state);
  const begun = held && isBegun(held) ? held : undefined;
  const current = currentStop(state);
  const stops = stopsOn(map.page);
  const turnTo = (page: number): unknown => dispatch({ type: 'return', slot: mapSlot(page) });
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
  // The panel tells what the sign on a stop means: the next stop's, or that of one which she points at.
  const explained = pointedAt !== undefined && stops.includes(pointedAt) ? pointedAt : current;
  const sign = stops.includes(explained) ? stopAt(explained).twist : undefined;
  return (
    <>
      <ol class="stops" aria-label={t.lands[map.land]}>
        {map.stops.map(({ number, stars: won, open }, index) => {
          const stop = stops[index] ?? 0;
          const { twist } = stopAt(stop);
          const [[x, y] = [], [wideX, wideY] = []] = [ROADS.tall, ROADS.wide].map(({ points }) => points[index + 1]);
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
                tabIndex={open ? undefined : -1}
                aria-disabled={!open || undefined}
                aria-current={stop === current ? 'step' : undefined}
                onClick={() => (open ? play(stop) : pointAt(stop))}
                onFocus={() => pointAt(stop)}
                onMouseEnter={() => pointAt(stop)}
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
        <div class="pager">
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
          <span>
            {sign && sign !== 'duel' && <Icon name={TWIST_ICONS[sign]} />}
            {sign
              ? `${t.stop(explained + 1)}: ${t.twists[sign]}`
              : (story ?? t.starRule(MOST_LOST.three, MOST_LOST.two))}
          </span>
        </p>
        <div class="actions">
          {ending ? (
            walksAgain && (
              <Button kind="main" takesFocus onClick={() => turnTo(pageOf(current))}>
                {t.walkAgain}
              </Button>
            )
          ) : (
            <Button kind="main" takesFocus onClick={() => play(current)}>
              {(begun ? t.continueStop : t.playStop)(current + 1)}
            </Button>
          )}
        </div>
      </div>
      {question}
    </>
  );
}
