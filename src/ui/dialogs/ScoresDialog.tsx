import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { loadStats } from '../../app/results';
import { reset } from '../../app/storage/backup';
import { alphabetFor } from '../../content/languages';
import { TABLES, type Table as TableName, topTen } from '../../core/high-scores';
import type { Stats } from '../../core/stats';
import { useUi } from '../context';
import { useLoaded } from '../kit/async';
import { Button } from '../kit/Button';
import { Confirm, Dialog } from '../kit/Dialog';
import { Select } from '../kit/fields';
import { Table } from '../kit/Table';
import { InitialsDialog } from '.';

export function ScoresDialog({ onClose }: { onClose: () => void }): JSX.Element | null {
  const { app, state, t, dispatch } = useUi();
  const [table, setTable] = useState<TableName>('arcade');
  const [asking, setAsking] = useState(false);
  const [signing, setSigning] = useState<string>();
  const stats = useLoaded(() => loadStats(app.world.saves), [state.scores]);
  if (!stats) return null;
  const names = { arcade: t.arcade, relaxed: t.relaxed, ...t.levels };
  const erase = (): void => void reset(app.world.saves).then(() => dispatch({ type: 'reload' }));
  return (
    <Dialog title={t.scores} onClose={onClose}>
      <Statistics stats={stats} />
      <Select label={t.topTen} value={table} options={TABLES.map((name) => [name, names[name]])} onChange={setTable} />
      <TopTen table={table} onSign={setSigning} />
      {signing && (
        <InitialsDialog
          alphabet={alphabetFor(state.settings.language)}
          id={signing}
          onClose={() => setSigning(undefined)}
        />
      )}
      <Button kind="small" onClick={() => setAsking(true)}>
        {t.reset}
      </Button>
      {asking && (
        <Confirm
          title={t.resetQuestion}
          text={t.resetWarning}
          yes={t.reset}
          no={t.cancel}
          onYes={erase}
          onClose={() => setAsking(false)}
        />
      )}
    </Dialog>
  );
}

function Statistics({ stats }: { stats: Stats }): JSX.Element {
  const { t } = useUi();
  const tallest = Math.max(1, ...stats.misses);
  return (
    <>
      <dl class="figures">
        {(['played', 'won', 'streak', 'best'] as const).map((name) => (
          <div key={name}>
            <dt>{t.stats[name]}</dt>
            <dd>{stats[name]}</dd>
          </div>
        ))}
      </dl>
      <section>
        <h3>{t.missesPerWin}</h3>
        <dl class="chart">
          {stats.misses.map((wins, misses) => (
            <div key={misses}>
              <dt>{misses === stats.misses.length - 1 ? `${misses}+` : misses}</dt>
              <dd style={{ '--share': wins / tallest }}>{wins}</dd>
            </div>
          ))}
        </dl>
      </section>
    </>
  );
}

export function TopTen({
  table,
  mine,
  onSign,
}: {
  table: TableName;
  mine?: string;
  onSign?: (id: string) => void;
}): JSX.Element {
  const { state, t } = useUi();
  const rows = topTen(state.scores, table);
  if (rows.length === 0) return <p class="hint">{t.noScores}</p>;
  return (
    <Table label={t.topTen} columns={['#', t.scoreColumns.initials, t.scoreColumns.words, t.scoreColumns.points]}>
      {rows.map(([id, { initials, words, points }], index) => (
        <tr key={id} aria-current={id === mine || undefined}>
          <td>{index + 1}</td>
          <td>
            {initials ||
              (onSign ? (
                <button type="button" class="link" onClick={() => onSign(id)}>
                  {t.yourInitials}
                </button>
              ) : (
                '–'
              ))}
          </td>
          <td>{words}</td>
          <td>{points.toLocaleString(state.settings.locale)}</td>
        </tr>
      ))}
    </Table>
  );
}
