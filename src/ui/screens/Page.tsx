import type { JSX } from 'preact';
import { mainStart } from '../../app/loader';
import { keyRows } from '../../app/present/frame';
import { defaults } from '../../app/settings';
import { gameOf, modeIn, slotBehind, wayBack } from '../../app/state';
import { useUi } from '../context';
import { PlayersDialog } from '../dialogs';
import { Alert } from '../kit/Alert';
import { IconButton } from '../kit/Icon';
import { dropLink, openLink } from '../links';
import { partsOf } from '../parts';
import { InField } from './InField';
import { Install } from './Install';
import { MenuCorner, MenuPanel } from './MenuPanel';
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
  const { kind, id } = state.player;
  const { link, edition } = state;
  // A mode that brings its own menu has nothing beside it that leads to the device's settings, lists or scores.
  const { Home } = partsOf(state, mainStart(state, state.player)?.mode);
  const onUsualMenu = onMenu && !kind && !Home;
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
      <h1 class="unseen">{edition.title ?? 'Hangman'}</h1>
      <div class="bar">
        {!onMenu && state.clockReadAt === undefined && (
          <IconButton
            icon="back"
            label={slotBehind(state) ? t.back : t.menu}
            onClick={() => dispatch(wayBack(state))}
          />
        )}
        {state.clockReadAt !== undefined && (
          <IconButton icon="pause" label={t.pause} onClick={() => dispatch({ type: 'clock', command: 'pause' })} />
        )}
        {onUsualMenu && <MenuCorner key={id} />}
        {game && Corner && <Corner game={game} />}
        <div class="hud">{game && <Standing game={game} />}</div>
        {onUsualMenu && <Install />}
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
      {onMenu && Home && <Home key={id} />}
      {onUsualMenu && <MenuPanel key={`menu ${id}`} />}
      {(onUsualMenu || (onMenu && kind)) && <InField key={`field ${id}`} withWaiting={onUsualMenu} />}
      {link && <PlayersDialog onChosen={() => openLink(app, link)} onClose={() => dropLink(app)} />}
      {!round && Screen && <Screen />}
      {game && round && frame.screen === 'play' && (
        <PlayPanel key={game.id} game={game} round={round} feedback={feedback} />
      )}
      {game && round && frame.screen === 'over' && <OverPanel key={game.id} game={game} round={round} />}
      {state.fault && <Alert fault={state.fault} />}
    </main>
  );
}
