import type { JSX } from 'preact';
import { partOfSave } from '../../app/others';
import { isPresent, nameOf, type Player } from '../../app/players';
import { SCORES } from '../../app/storage/keys';
import type { World } from '../../app/world';
import { type HighScore, topTen } from '../../core/high-scores';
import { useUi } from '../context';
import { Table } from '../kit/Table';

export type Ranked = Record<string, HighScore & { player: Player }>;

/** The scores of everybody on the device. */
export async function loadScores(world: World, players: Player[]): Promise<Ranked> {
  const rows = players.filter(isPresent).map(async (player) => {
    const { scores } = await partOfSave(world, player, [SCORES]);
    return Object.entries(scores).map(([id, score]) => [`${player.id}/${id}`, { ...score, player }]);
  });
  return Object.fromEntries((await Promise.all(rows)).flat());
}

/** The ten best, and under them the player's own best if it is not among those. */
export function TopTen({ scores, table }: { scores: Ranked; table: string }): JSX.Element {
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
