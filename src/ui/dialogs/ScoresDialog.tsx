import '../styles/scores.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { loadedModes } from '../../app/loader';
import { nameOf } from '../../app/players';
import { loadStats } from '../../app/results';
import { reset } from '../../app/storage/backup';
import type { Stats } from '../../core/stats';
import { useUi } from '../context';
import { useAsk } from '../kit/ask';
import { useLoaded } from '../kit/async';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Icon } from '../kit/Icon';
import { EachMode, useModes } from '../kit/mode-parts';
import { Figure, loadLooks } from '../players/Figure';
import { AlbumDialog } from './AlbumDialog';
import { Bests, loadScores } from './Bests';

/** Each mode names its own top tens. */
export function ScoresDialog({ onClose }: { onClose: () => void }): JSX.Element | null {
  return useModes(onClose) ? <Scores onClose={onClose} /> : null;
}

function Scores({ onClose }: { onClose: () => void }): JSX.Element | null {
  const { app, state, t } = useUi();
  const scores = useLoaded(() => loadScores(app.world, state.players), [state.reads]);
  const looks = useLoaded(() => loadLooks(app, [state.player]), [state.reads]);
  const [question, ask] = useAsk();
  const [album, setAlbum] = useState(false);
  const stats = useLoaded(() => loadStats(app.world.saves, state.player.id), [state.reads]);
  if (!stats || !scores || !looks) return null;
  const look = looks[state.player.id];
  const standings = loadedModes(state).flatMap(({ mode }) => mode.standing?.(state, t) ?? []);
  const erase = (): void => void app.edit(() => reset(app.world, state.player.id));
  return (
    <Dialog title={t.scores} onClose={onClose}>
      <div class="holder">
        {look && <Figure look={look} outfit={state.player.outfit} />}
        <div>
          <h3>
            <bdi translate={false}>{nameOf(state.player, t)}</bdi>
          </h3>
          {standings.map((line) => (
            <p key={line}>{line}</p>
          ))}
          {standings.length === 0 && stats.played === 0 && <p class="hint">{t.nothingPlayed}</p>}
        </div>
      </div>
      {stats.played > 0 && <Statistics stats={stats} />}
      <Bests scores={scores} />
      <EachMode part="InScores" />
      {!state.edition.only && (
        <Button onClick={() => setAlbum(true)}>
          <Icon name="book" />
          {t.album}
        </Button>
      )}
      {album && <AlbumDialog onClose={() => setAlbum(false)} />}
      <button
        type="button"
        class="link quiet"
        onClick={() =>
          ask({ title: t.resetQuestion, text: t.resetWarning(nameOf(state.player, t)), yes: t.reset, onYes: erase })
        }
      >
        {t.reset}
      </button>
      {question}
    </Dialog>
  );
}

/** Fewer wins make a chart of noughts. */
const FEWEST_CHARTED = 10;

function Statistics({ stats }: { stats: Stats }): JSX.Element {
  const { state, t } = useUi();
  const tallest = Math.max(1, ...stats.misses);
  return (
    <>
      <dl class="figures">
        {(['played', 'won', 'streak', 'best'] as const).map((name) => (
          <div key={name}>
            <dt>{t.stats[name]}</dt>
            <dd>{stats[name].toLocaleString(state.settings.locale)}</dd>
          </div>
        ))}
      </dl>
      {stats.won >= FEWEST_CHARTED && (
        <section>
          <h3>{t.missesPerWin}</h3>
          <dl class="chart">
            {stats.misses.map((wins, misses) => (
              <div key={misses}>
                <dt>{misses === stats.misses.length - 1 ? `${misses}+` : misses}</dt>
                <dd style={{ '--share': wins / tallest }}>{wins.toLocaleString(state.settings.locale)}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </>
  );
}
