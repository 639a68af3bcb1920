import type { JSX } from 'preact';
import { keyRows } from '../../app/present/frame';
import { defaults } from '../../app/settings';
import { gameOf, modeIn } from '../../app/state';
import { useUi } from '../context';
import { PlayersDialog } from '../dialogs';
import { Alert } from '../kit/Alert';
import { IconButton } from '../kit/Icon';
import { dropLink, openLink } from '../links';
import { partsOf } from '../parts';
import { Install } from './Install';
import { InField, MenuCorner, MenuPanel, WaitingGame } from './MenuPanel';
import { OverPanel } from './OverPanel';
import { type Feedback, PlayPanel } from './PlayPanel';
import { Standing, Word } from './RoundText';

/** The hud, picture and word boxes are the same elements on every screen. The canvas paints into them. */
export function Page({ feedback }: { feedback: Feedback | undefined }): JSX.Element {
  const { app, state, frame, t, dispatch, set } = useUi();
  const { round } = frame;
  const game = gameOf(state);
  const { Corner, OverPicture, Screen } = partsOf(state, modeIn(state));
  const onMenu = frame.screen === 'menu';
  // A player of another kind has his own menu, and nothing that leads to the device's settings, lists or scores.
  const { kind, id } = state.player;
  const { Home } = partsOf(state, kind);
  const { volume } = state.settings;
  const muted = state.settings.muted || volume === 0;
  const sizes = {
    '--rows': game ? keyRows(state, game.round.alphabet).length : 3,
    '--tiles': round?.view.tiles.length ?? frame.tiles.length,
  };
  return (
    <main
      class={['layout', frame.screen, round?.large && 'large', round?.clock && 'timed'].filter(Boolean).join(' ')}
      style={sizes}
      data-kind={kind}
    >
      <h1 class="unseen">Hangman</h1>
      <div class="bar">
        {!onMenu && state.clockReadAt === undefined && (
          <IconButton icon="back" label={t.menu} onClick={() => dispatch({ type: 'menu' })} />
        )}
        {state.clockReadAt !== undefined && (
          <IconButton icon="pause" label={t.pause} onClick={() => dispatch({ type: 'clock', command: 'pause' })} />
        )}
        {onMenu && !kind && <MenuCorner key={id} />}
        {game && Corner && <Corner game={game} />}
        <div class="hud">{game ? <Standing game={game} /> : onMenu && !kind && <WaitingGame />}</div>
        {onMenu && !kind && <Install />}
        <IconButton
          icon={muted ? 'muted' : 'sound'}
          label={t.mute}
          pressed={muted}
          onClick={() => set(volume === 0 ? { muted: false, volume: defaults([]).volume } : { muted: !muted })}
        />
      </div>
      <div class="picture">{game && OverPicture && <OverPicture game={game} />}</div>
      <div class="word">
        <Word />
      </div>
      {onMenu && (kind ? Home && <Home key={id} /> : <MenuPanel key={id} />)}
      {onMenu && <InField key={`field ${id}`} />}
      {state.linkWaits && <PlayersDialog onChosen={() => openLink(app)} onClose={() => dropLink(app)} />}
      {!round && Screen && <Screen />}
      {game && round && frame.screen === 'play' && (
        <PlayPanel key={game.id} game={game} round={round} feedback={feedback} />
      )}
      {game && round && frame.screen === 'over' && <OverPanel key={game.id} game={game} round={round} />}
      {state.fault && <Alert fault={state.fault} />}
    </main>
  );
}
