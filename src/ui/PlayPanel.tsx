import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { announcement, categoryName } from '../app/announce';
import { keyRows } from '../app/frame';
import type { AnyGame } from '../app/state';
import { useUi } from './context';
import { Confirm } from './Dialog';
import { Icon, type IconName } from './Icon';
import { Keyboard } from './Keyboard';

export interface Note {
  text: string;
  /** A new id shows the note afresh. */
  id: number;
}

export function PlayPanel({ game, note }: { game: AnyGame; note: Note | undefined }): JSX.Element {
  const { state, frame, t, dispatch } = useUi();
  return (
    <>
      <div class="clue">
        <p>
          {state.draft
            ? t.fillBlanks
            : [game.category && categoryName(t, game.category), game.clue].filter(Boolean).join(' · ')}
        </p>
        {note && (
          <p key={note.id} class="note" aria-hidden="true">
            {note.text}
          </p>
        )}
      </div>
      <Keyboard
        rows={keyRows(state, game)}
        language={game.round.alphabet.language}
        marks={frame.round?.view.marks ?? {}}
        onKey={(key) => dispatch({ type: 'letter', key })}
      />
      {state.draft ? <DraftTools game={game} /> : <Tools />}
    </>
  );
}

function Tools(): JSX.Element {
  const { state, frame, t, dispatch, say } = useUi();
  const [asking, setAsking] = useState(false);
  return (
    <div class="tools">
      <Tool icon="solve" label={t.solve} onClick={() => dispatch({ type: 'draft', edit: 'start' })} />
      <Tool icon="flag" label={t.giveUp} onClick={() => setAsking(true)} />
      <button
        type="button"
        class="pill on-focus"
        onClick={() => say(announcement(state, frame, [{ type: 'opened' }]) ?? '')}
      >
        {t.repeat}
      </button>
      {asking && (
        <Confirm
          title={t.giveUpQuestion}
          text={t.giveUpWarning}
          yes={t.giveUp}
          no={t.keepPlaying}
          onYes={() => dispatch({ type: 'move', move: { type: 'give-up' } })}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

function DraftTools({ game }: { game: AnyGame }): JSX.Element {
  const { t, dispatch } = useUi();
  return (
    <div class="tools">
      {!game.round.rules.oneShot && (
        <Tool icon="close" label={t.cancel} onClick={() => dispatch({ type: 'draft', edit: 'cancel' })} />
      )}
      <Tool icon="erase" label={t.erase} onClick={() => dispatch({ type: 'draft', edit: 'erase' })} />
      <Tool icon="check" label={t.check} main onClick={() => dispatch({ type: 'draft', edit: 'submit' })} />
    </div>
  );
}

function Tool({
  icon,
  label,
  main,
  onClick,
}: {
  icon: IconName;
  label: string;
  main?: boolean;
  onClick: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class={main ? 'tool main' : 'tool'}
      onClick={onClick}
      onMouseDown={(event) => event.preventDefault()}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}
