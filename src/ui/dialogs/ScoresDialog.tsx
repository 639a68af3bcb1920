import '../styles/scores.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { loadedModes } from '../../app/loader';
import { nameOf } from '../../app/players';
import { loadStats } from '../../app/results';
import { reset } from '../../app/storage/backup';
import { topTen } from '../../core/high-scores';
import type { Stats } from '../../core/stats';
import { useUi } from '../context';
import { useAsk } from '../kit/ask';
import { useLoaded } from '../kit/async';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Select } from '../kit/fields';
import { Icon } from '../kit/Icon';
import { EachMode, useModes } from '../kit/mode-parts';
import { AlbumDialog } from './AlbumDialog';
import { loadScores, TopTen } from './TopTen';

/** Each mode names its own top tens. */
export function ScoresDialog({ onClose }: { onClose: () => void }): JSX.Element | null {
  return useModes(onClose) ? <Scores onClose={onClose} /> : null;
}

function Scores({ onClose }: { onClose: () => void }): JSX.Element | null {
  const { app, state, t } = useUi();
  const scores = useLoaded(() => loadScores(app.world, state.players), [state.reads]);
  const tables = loadedModes(state)
    .flatMap(({ mode }) => Object.entries(mode.ranking?.tables(t) ?? {}))
    .filter(([name]) => topTen(scores ?? {}, name).length > 0);
  const [chosen, setTable] = useState<string>();
  const table = chosen ?? tables[0]?.[0] ?? '';
  const [question, ask] = useAsk();
  const [album, setAlbum] = useState(false);
  const stats = useLoaded(() => loadStats(app.world.saves, state.player.id), [state.reads]);
  if (!stats || !scores) return null;
  const standings = loadedModes(state).flatMap(({ mode }) => mode.standing?.(state, t) ?? []);
  const erase = (): void => void app.edit(() => reset(app.world, state.player.id));
  return (
    <Dialog title={t.scores} onClose={onClose}>
      {standings.map((line) => (
        <p key={line} class="achieved">
          <Icon name="cup" />
          {line}
        </p>
      ))}
      {stats.played > 0 ? (
        <Statistics stats={stats} />
      ) : (
        standings.length === 0 && (
          <p class="empty">
            <Icon name="cup" />
            {t.nothingPlayed}
          </p>
        )
      )}
      {tables.length > 0 && (
        <>
          <Select label={t.topTen} value={table} options={tables} onChange={setTable} />
          <TopTen scores={scores} table={table} />
        </>
      )}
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
    </>
  );
}
