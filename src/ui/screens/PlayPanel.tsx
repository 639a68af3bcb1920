import type { JSX } from 'preact';
import type { AnyGame } from '../../app/contract';
import { keyRows, type RoundFrame } from '../../app/present/frame';
import { splitClue } from '../../content/emoji';
import { keyOf } from '../../core/alphabet';
import { POINTS } from '../../core/score';
import { useUi } from '../context';
import { useAsk } from '../kit/ask';
import { Button } from '../kit/Button';
import { InputMethod, needsInputMethod } from '../kit/InputMethod';
import { Keyboard } from '../kit/Keyboard';
import { partsOf } from '../parts';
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

type HelpMove = 'clue' | 'hint';
type HelpProps = Props & { onHelp(type: HelpMove): void };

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
  const help = (type: HelpMove): void => {
    const [text, name] = [props.round.asksFirst?.[type], type === 'clue' ? t.showClue : t.hint];
    const onYes = (): void => void dispatch({ type: 'move', move: { type } });
    if (text) ask({ title: name, text, yes: name, onYes });
    else onYes();
  };
  return (
    <>
      <Controls {...props} onGiveUp={giveUp} onHelp={help} />
      {question}
    </>
  );
}

function Controls({ game, round, feedback, onGiveUp, onHelp }: HelpProps & { onGiveUp(): void }): JSX.Element {
  const { state, t, dispatch } = useUi();
  const Row = state.draft ? DraftTools : Tools;
  const { alphabet, rules } = game.round;
  const { AboveClue, UnderClue, OverKeys, Typing } = partsOf(state, game.mode);
  const composes = needsInputMethod(alphabet);
  if (round.paused) {
    return (
      <div class="panel result">
        <h2>{t.paused}</h2>
        <div class="actions">
          <Button kind="main" takesFocus onClick={() => dispatch({ type: 'clock', command: 'resume' })}>
            {t.resume}
          </Button>
        </div>
      </div>
    );
  }
  const clue = (
    <div class="clue">
      <div class="briefing">{AboveClue && <AboveClue game={game} />}</div>
      <Clue game={game} round={round} feedback={round.typed ? undefined : feedback} onHelp={onHelp} />
      {UnderClue && <UnderClue game={game} />}
    </div>
  );
  if (round.typed && Typing)
    return (
      <>
        {clue}
        <Typing game={game} onGiveUp={onGiveUp} />
      </>
    );
  return (
    <>
      {clue}
      {composes && <InputMethod />}
      <Keyboard
        takesFocus={!composes || undefined}
        rows={round.rows ?? keyRows(state, alphabet)}
        language={round.language}
        verdicts={round.view.verdicts}
        shown={round.view.tiles.slice(game.round.article).flatMap(({ character }) => keyOf(alphabet, character) ?? [])}
        smallLetters={state.settings.smallLetters}
        repeatsCost={rules.repeatsCost && !state.draft}
        barred={state.draft ? [] : round.barred}
        aboutKey={round.aboutKey}
        onKey={(key) => dispatch({ type: 'letter', key })}
      >
        {OverKeys && <OverKeys game={game} />}
      </Keyboard>
      <Row game={game} round={round} onGiveUp={onGiveUp} onHint={() => onHelp('hint')} />
    </>
  );
}

function Clue({ game, round, feedback, onHelp }: HelpProps): JSX.Element {
  const { state, t } = useUi();
  const { clue, offers, title } = round;
  const { emoji, text } = splitClue(clue ?? '');
  const about = [title, round.category, text].filter(Boolean);
  const { BesideClue } = partsOf(state, game.mode);
  const price = round.prices?.clue;
  const solving = state.draft && !game.round.rules.oneShot;
  return (
    <div class="told">
      {BesideClue && <BesideClue game={game} />}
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
        <button type="button" class="link" aria-description={price?.said} onClick={() => onHelp('clue')}>
          {t.showClue}
          {offers.costsPoints && ` −${POINTS.clue}`}
          {price && (
            <b class="cost" aria-hidden="true">
              {' '}
              {price.sign}
            </b>
          )}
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
