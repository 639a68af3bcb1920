import type { JSX } from 'preact';
import { keyRows } from '../app/frame';
import { gameOf } from '../app/state';
import { Alert } from './Alert';
import { useUi } from './context';
import { IconButton } from './Icon';
import { MenuCorner, MenuPanel } from './MenuPanel';
import { OverPanel } from './OverPanel';
import { type Note, PlayPanel } from './PlayPanel';
import { Standing, Word } from './RoundText';

/** The hud, picture and word boxes are the same elements on every screen. The canvas paints into them. */
export function Page({ note }: { note: Note | undefined }): JSX.Element {
  const { state, frame, t, dispatch } = useUi();
  const game = gameOf(state);
  const { muted } = state.settings;
  const sizes = { '--rows': game ? keyRows(state, game).length : 3, '--tiles': frame.faces.length };
  return (
    <main class={`layout ${frame.screen}`} style={sizes}>
      <h1 class="unseen">Hangman</h1>
      <div class="bar">
        {game && <IconButton icon="back" label={t.menu} onClick={() => dispatch({ type: 'menu' })} />}
        {!game && <MenuCorner />}
        <div class="hud">{game && <Standing />}</div>
        <IconButton
          icon={muted ? 'muted' : 'sound'}
          label={t.mute}
          pressed={muted}
          onClick={() => dispatch({ type: 'settings', change: { muted: !muted } })}
        />
      </div>
      <div class="picture" />
      <div class="word">
        <Word />
      </div>
      {!game && <MenuPanel />}
      {game && frame.screen === 'play' && <PlayPanel key={game.id} game={game} note={note} />}
      {game && frame.screen === 'over' && <OverPanel game={game} />}
      {state.fault && <Alert fault={state.fault} />}
    </main>
  );
}
