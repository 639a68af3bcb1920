import type { JSX } from 'preact';
import type { AnyGame } from '../../app/contract';
import { livesLeft, spoken } from '../../app/present/wording';
import { useUi } from '../context';

/** The word as text, letter by letter. It is what the eye sees too, until the canvas paints over it. */
export function Word(): JSX.Element {
  const { frame, t } = useUi();
  const { round } = frame;
  return (
    <ol class="letters" aria-label={t.theWord} aria-hidden={!round} dir={round?.rightToLeft ? 'rtl' : 'ltr'}>
      {frame.tiles.map((face, index) => (
        <li key={index} class={face.kind}>
          {face.text.trim() ? (
            <span lang={round?.language} translate={false}>
              {face.text}
            </span>
          ) : (
            <span class="unseen">{spoken(t, face)}</span>
          )}
        </li>
      ))}
    </ol>
  );
}

/** Lives and score as text. */
export function Standing({ game }: { game: AnyGame }): JSX.Element | null {
  const { frame, t } = useUi();
  if (!frame.round) return null;
  const { view, points, clock } = frame.round;
  return (
    <p class="standing">
      {livesLeft(t, game, view)} {clock && t.secondsLeft(Math.ceil(clock.remainingMs / 1000))}{' '}
      {points !== undefined && t.score(points)}
    </p>
  );
}
