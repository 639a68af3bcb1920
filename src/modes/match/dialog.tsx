import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entry } from '../../core/deck';
import { isOver } from '../../core/game';
import { alphabetOfList, unwinnable } from '../../lists/entries/alphabet';
import { checkWord } from '../../lists/entries/word';
import type { ReadingMessages } from '../../lists/messages/en';
import { LIST_LIMITS } from '../../lists/options';
import type { WordFault } from '../../lists/reading';
import { useUi } from '../../ui/context';
import { useAsk } from '../../ui/kit/ask';
import { lazy } from '../../ui/kit/async';
import { Button } from '../../ui/kit/Button';
import { Dialog } from '../../ui/kit/Dialog';
import { Switch, TextField } from '../../ui/kit/fields';
import { MatchBoard } from './MatchBoard';
import type { MatchMessages } from './messages/en';
import { type MatchGame, matchAfter, secretList } from './rules';

const SendDialog = lazy(async () => (await import('./SendDialog')).SendDialog);

/** One player types a secret word for the other. */
export function MatchDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { state, t, dispatch } = useUi<ReadingMessages & MatchMessages>();
  const [secret, setSecret] = useState('');
  const [clue, setClue] = useState('');
  const [shown, setShown] = useState(false);
  const [anew, setAnew] = useState(false);
  const [fault, setFault] = useState<WordFault>();
  const [sending, setSending] = useState<Entry>();
  const [question, ask] = useAsk();
  const { language, strict } = state.settings;
  const held = anew ? undefined : (state.games.match as MatchGame | undefined);
  const guessing = held && !isOver(held);
  // The players swap after a finished word. One that is dropped is set again by the same player.
  const setter = 1 - matchAfter(held).guesser;

  const withEntry = (use: (entry: Entry) => void): void => {
    const checked = checkWord(secret);
    if (!checked.ok) setFault(checked.reason);
    else if (
      unwinnable(alphabetOfList(secretList({ word: checked.word }, language, strict)), [checked.word]).length > 0
    )
      setFault('no-keyboard');
    else use({ word: checked.word, clue: clue.trim() || undefined });
  };
  const start = (): void =>
    withEntry((entry) => {
      const onYes = (): void => void dispatch({ type: 'open', start: { mode: 'match', entry, anew } });
      const lost = anew ? t.newMatchWarning : guessing && t.newWordWarning;
      if (lost) ask({ title: t.newWordQuestion, text: lost, yes: t.start, onYes });
      else onYes();
    });
  // The question takes the focus, so the Enter that opened it must not go on to answer it.
  const submit = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    start();
  };
  const actions = (
    <>
      <Button onClick={() => withEntry(setSending)}>{t.sendLink}</Button>
      <Button kind={guessing ? '' : 'main'} onClick={start}>
        {t.start}
      </Button>
      {guessing && (
        <Button kind="main" onClick={() => dispatch({ type: 'open', start: { mode: 'match' } })}>
          {t.continue}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={t.twoPlayers} onClose={onClose} actions={actions}>
      {held && (
        <div class="actions">
          <MatchBoard game={held} />
          <Button kind="small" onClick={() => setAnew(true)}>
            {t.newMatch}
          </Button>
        </div>
      )}
      <p>{t.setsWord(t.player(setter + 1), t.player(2 - setter))}</p>
      <form class="stack" onKeyDown={submit}>
        <TextField
          label={t.secretWord}
          value={secret}
          masked={!shown}
          onChange={(text) => {
            setSecret(text);
            setFault(undefined);
          }}
        />
        {fault && (
          <p class="problem" role="alert">
            {t.reasons[fault]}
          </p>
        )}
        <Switch label={t.showWord} value={shown} onChange={setShown} />
        <TextField label={t.optionalClue} value={clue} most={LIST_LIMITS.clue} onChange={setClue} />
      </form>
      {question}
      {sending && (
        <SendDialog
          list={{ name: t.secretWord, ...secretList(sending, language, strict) }}
          onClose={() => setSending(undefined)}
        />
      )}
    </Dialog>
  );
}
