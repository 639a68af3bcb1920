import type { JSX } from 'preact';
import { spoken } from '../app/announce';
import { useUi } from './context';

/** The word as text, letter by letter. It is what the eye sees too, until the canvas paints over it. */
export function Word(): JSX.Element {
  const { frame, t } = useUi();
  const { round } = frame;
  return (
    <ol
      class="letters"
      aria-label={t.theWord}
      aria-hidden={!round}
      dir={round?.rightToLeft ? 'rtl' : 'ltr'}
      tabIndex={round && -1}
      data-main={frame.screen === 'play' || undefined}
    >
      {frame.faces.map((face, index) => (
        <li key={index} class={face.kind}>
          {face.text.trim() ? (
            <span lang={round?.language}>{face.text}</span>
          ) : (
            <span class="unseen">{spoken(t, face)}</span>
          )}
        </li>
      ))}
    </ol>
  );
}

/** Lives and score as text. */
export function Standing(): JSX.Element | null {
  const { frame, t } = useUi();
  if (!frame.round) return null;
  const { view, points } = frame.round;
  return (
    <p class="standing">
      {t.livesLeft(view.lives)} {points !== undefined && t.score(points)}
    </p>
  );
}
