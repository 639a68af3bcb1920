import type { JSX } from 'preact';
import { topTen } from '../../core/high-scores';
import { useUi } from '../context';
import { Table } from '../kit/Table';

export function TopTen({
  table,
  mine,
  onSign,
}: {
  table: string;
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
            {onSign ? (
              <button type="button" class="link" onClick={() => onSign(id)}>
                {initials || t.yourInitials}
              </button>
            ) : (
              initials || '–'
            )}
          </td>
          <td>{words}</td>
          <td>{points.toLocaleString(state.settings.locale)}</td>
        </tr>
      ))}
    </Table>
  );
}
