import type { JSX } from 'preact';
import { keyRows, type RoundFrame } from '../../app/present/frame';
import { lookOf } from '../../app/settings';
import { splitClue } from '../../content/emoji';
import { categoryName } from '../../content/messages';
import { keyOf } from '../../core/alphabet';
import { POINTS } from '../../core/score';
import type { AnyGame } from '../../modes';
import { MODE_UIS } from '../../modes/ui';
import { useUi } from '../context';
import { useAsk } from '../kit/ask';
import { Board } from '../kit/Board';
import { Button } from '../kit/Button';
import { Keyboard } from '../kit/Keyboard';
import { Progress } from './RoundText';
import { DraftTools, Tools } from './Tools';

export interface Feedback {
  text: string;
  /** A new id shows the feedback afresh. */
  id: number;
}

interface Props {
  game: AnyGame;
  round: RoundFrame;
  feedback: Feedback | undefined;
}

export function PlayPanel(props: Props): JSX.Element {
  const { t, dispatch } = useUi();
  const [question, ask] = useAsk();
  // A clock stands still while the question is open.
  const giveUp = (): void => {
    if (props.round.clock) void dispatch({ type: 'clock', command: 'pause' });
    ask({
      title: t.giveUpQuestion,
      text: props.round.stakes ?? t.giveUpWarning,
      yes: t.giveUp,
      no: t.keepPlaying,
      onClose: () => props.round.clock && dispatch({ type: 'clock', command: 'resume' }),
      onYes: () => dispatch({ type: 'move', move: { type: 'give-up' } }),
    });
  };
  return (
    <>
      <Controls {...props} onGiveUp={giveUp} />
      {question}
    </>
  );
}

function Controls({ game, round, feedback, onGiveUp }: Props & { onGiveUp(): void }): JSX.Element {
  const { state, t, dispatch } = useUi();
  const Row = state.draft ? DraftTools : Tools;
  const { alphabet, rules } = game.round;
  const { OnKeys } = MODE_UIS[game.mode];
  if (round.paused) {
    return (
      <div class="panel result">
        <h2>{t.paused}</h2>
        <div class="actions">
          <Button kind="main" first onClick={() => dispatch({ type: 'clock', command: 'resume' })}>
            {t.resume}
          </Button>
        </div>
      </div>
    );
  }
  return (
    <>
      <div class="clue">
        <div class="briefing">
          <Progress />
          {round.rule && <p class="rule">{round.rule}</p>}
        </div>
        <Clue game={game} round={round} feedback={feedback} />
        <Board game={game} />
      </div>
      <Keyboard
        first
        rows={keyRows(state, alphabet)}
        language={round.language}
        marks={round.view.marks}
        shown={round.view.tiles.slice(game.round.article).flatMap(({ character }) => keyOf(alphabet, character) ?? [])}
        smallLetters={lookOf(state.settings).smallLetters}
        repeatsCost={rules.repeatsCost && !state.draft}
        barred={state.draft ? [] : round.barred}
        golden={round.golden}
        onKey={(key) => dispatch({ type: 'letter', key })}
      >
        {OnKeys && <OnKeys game={game} />}
      </Keyboard>
      <Row game={game} round={round} onGiveUp={onGiveUp} />
    </>
  );
}

function Clue({ game, round, feedback }: Props): JSX.Element {
  const { state, t, dispatch } = useUi();
  const { clue, offers, title } = round;
  const { emoji, text } = splitClue(clue ?? '');
  const about = [title, game.category && categoryName(t, game.category), text].filter(Boolean);
  const { Prompt } = MODE_UIS[game.mode];
  const solving = state.draft && !game.round.rules.oneShot;
  return (
    <div class="told">
      {Prompt && <Prompt game={game} />}
      {emoji && (
        <span class="emoji" aria-hidden={round.spokenClue !== clue}>
          {emoji}
        </span>
      )}
      {emoji && !text && round.spokenClue !== clue && <span class="unseen">{round.spokenClue}</span>}
      <p dir="auto" tabIndex={clue && clue.length > 90 ? 0 : undefined}>
        {solving && !clue ? t.fillBlanks : about.join(' · ')}
      </p>
      {offers.clue && (
        <button type="button" class="link" onClick={() => dispatch({ type: 'move', move: { type: 'clue' } })}>
          {t.showClue}
          {offers.charged && ` −${POINTS.clue}`}
        </button>
      )}
      {feedback && (
        <p key={feedback.id} class="note" aria-hidden="true">
          {feedback.text}
        </p>
      )}
    </div>
  );
}
