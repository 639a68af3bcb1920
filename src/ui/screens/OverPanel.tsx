import type { JSX } from 'preact';
import type { AnyGame } from '../../app/contract';
import { modeOf } from '../../app/loader';
import type { RoundFrame } from '../../app/present/frame';
import { headline } from '../../app/present/wording';
import { useUi } from '../context';
import { Coach } from '../dialogs';
import { Speak } from '../kit/Speak';
import { partsOf } from '../parts';
import { Next } from './Actions';

/** A word and meaning longer than this scrolls, so that the buttons stay on screen. */
const LONG_MEANING = 70;

const NextWord = (): JSX.Element => <Next />;

export function OverPanel({ game, round }: { game: AnyGame; round: RoundFrame }): JSX.Element {
  const { state, t, frame } = useUi();
  const { view, language, sign } = round;
  // The picture stands in the scene, so the line need not repeat it.
  const meaning = sign ? round.meaning?.replace(sign.emoji, '').trim() : round.meaning;
  const { written = view.pattern } = game;
  const word = written.startsWith(view.pattern) ? view.pattern : written;
  const { Summary, Actions = NextWord } = partsOf(state, game.mode);
  const coached = Boolean(modeOf(state, game).candidates);
  return (
    <div class="panel result">
      <h2 class={view.outcome}>{headline(t, frame)}</h2>
      <p
        class="meaning"
        tabIndex={written.length + (meaning?.length ?? 0) + (game.riddle?.length ?? 0) > LONG_MEANING ? 0 : undefined}
      >
        <bdi lang={language} translate={false}>
          <b>{word}</b>
          <span class="grammar">{written.slice(word.length)}</span>
        </bdi>
        {meaning && (
          <span class="translation">
            {' '}
            · <bdi>{meaning}</bdi>
          </span>
        )}
        <Speak word={view.pattern} language={language} />
        {game.riddle && (
          <small class="riddle" lang={language} translate={false}>
            {game.riddle}
          </small>
        )}
      </p>
      <div class={coached ? 'upshot coached' : 'upshot'}>
        {Summary && <Summary game={game} />}
        {coached && <Coach game={game} />}
      </div>
      <div class="actions">
        <Actions game={game} />
      </div>
    </div>
  );
}
