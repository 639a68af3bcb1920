import type { JSX } from 'preact';
import { loadedModes } from '../../app/loader';
import { partOfSave } from '../../app/others';
import { isPresent, nameOf, type Player } from '../../app/players';
import { SCORES } from '../../app/storage/keys';
import type { World } from '../../app/world';
import { type HighScore, topTen } from '../../core/high-scores';
import { useUi } from '../context';
import { Table } from '../kit/Table';

type Ranked = Record<string, HighScore & { player: Player }>;

/** The scores of everybody on the device. */
export async function loadScores(world: World, players: Player[]): Promise<Ranked> {
  const rows = players.filter(isPresent).map(async (player) => {
    const { scores } = await partOfSave(world, player, [SCORES]);
    return Object.entries(scores).map(([id, score]) => [`${player.id}/${id}`, { ...score, player }]);
  });
  return Object.fromEntries((await Promise.all(rows)).flat());
}

/** The player's best in each top ten that she is in. Its row opens onto that top ten. */
export function Bests({ scores }: { scores: Ranked }): JSX.Element | null {
  const { state, t } = useUi();
  const rows = loadedModes(state).flatMap(({ mode }) =>
    Object.entries(mode.ranking?.tables(t) ?? {}).flatMap(([table, name]) => {
      const [, best] = topTen(scores, table, Infinity).find(([, { player }]) => player.id === state.player.id) ?? [];
      return best ? [{ table, name, points: best.points }] : [];
    }),
  );
  if (rows.length === 0) return null;
  return (
    <section class="stack bests">
      <h3>{t.bestScores}</h3>
      {rows.map(({ table, name, points }) => (
        <details key={table} class="fold" name="bests">
          <summary>
            <span>{name}</span> <b>{points.toLocaleString(state.settings.locale)}</b>
          </summary>
          <div>
            <TopTen scores={scores} table={table} />
          </div>
        </details>
      ))}
    </section>
  );
}

/** The ten best, and under them the player's own best if it is not among those. */
function TopTen({ scores, table }: { scores: Ranked; table: string }): JSX.Element {
  const { state, t } = useUi();
  const isHers = ({ player }: Ranked[string]): boolean => player.id === state.player.id;
  const ranking = topTen(scores, table, Infinity);
  const best = ranking.findIndex(([, score]) => isHers(score));
  const shared = ranking.some(([, score]) => !isHers(score));
  return (
    <Table label={t.topTen} columns={['#', t.playerName, t.scoreColumns.words, t.scoreColumns.points]}>
      {ranking.map(
        ([id, score], index) =>
          (index < 10 || index === best) && (
            <tr key={id} aria-current={(shared && isHers(score)) || undefined}>
              <td>{index + 1}</td>
              <td>
                <bdi translate={false}>{score.initials || nameOf(score.player, t)}</bdi>
              </td>
              <td>{score.words}</td>
              <td>{score.points.toLocaleString(state.settings.locale)}</td>
            </tr>
          ),
      )}
    </Table>
  );
}
