import type { JSX } from 'preact';
import type { RoundFrame } from '../../app/present/frame';
import { headline } from '../../app/present/wording';
import { type AnyGame, modeOf } from '../../modes';
import { ResultActions } from '../../modes/shared/result';
import { MODE_UIS } from '../../modes/ui';
import { useUi } from '../context';
import { Coach } from '../dialogs';
import { Board } from '../kit/Board';
import { Speak } from '../kit/Speak';

/** A word and meaning longer than this scrolls, so that the buttons stay on screen. */
const LONG_MEANING = 70;

export function OverPanel({ game, round }: { game: AnyGame; round: RoundFrame }): JSX.Element {
  const { t, frame } = useUi();
  const { view, language, sign } = round;
  // The picture stands in the scene, so the line need not repeat it.
  const meaning = sign ? round.meaning?.replace(sign.emoji, '').trim() : round.meaning;
  const { written = view.pattern } = game;
  const word = written.startsWith(view.pattern) ? view.pattern : written;
  const { Summary, Actions = ResultActions } = MODE_UIS[game.mode];
  return (
    <div class="panel result">
      <h2 class={view.outcome}>{headline(t, frame)}</h2>
      <p class="meaning" tabIndex={written.length + (meaning?.length ?? 0) > LONG_MEANING ? 0 : undefined}>
        <bdi lang={language}>
          <b>{word}</b>
          <span class="grammar">{written.slice(word.length)}</span>
        </bdi>
        {meaning && (
          <>
            {' '}
            · <bdi>{meaning}</bdi>
          </>
        )}
        <Speak word={view.pattern} language={language} />
      </p>
      {Summary && <Summary game={game} />}
      <Board game={game} />
      {modeOf(game).candidates && (
        <div class="coach">
          <Coach game={game} />
        </div>
      )}
      <div class="actions">
        <Actions game={game} />
      </div>
    </div>
  );
}
