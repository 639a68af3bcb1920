import type { OwnList } from '../app/own-list';
import { withNote } from '../lists/entries/note';
import { quoted, separatorIn } from '../lists/formats/csv';
import { type Gathered, tabulate } from './class-results';
import { scoreOfMarks } from './marks';
import type { HomeworkMessages } from './messages/en';

const POINTS: Record<string, string> = { w: '1', h: '1', l: '0', '-': '' };

/** A row for each result and a column for each word, with 1 for a word that was won, so that a spreadsheet can add them. */
export function resultsCsv(group: Gathered<OwnList>, t: HomeworkMessages, region: string): string {
  const separator = separatorIn(region);
  const { columns, marksOf } = tabulate(group);
  const { pupil, attempt, way, right, played, hinted } = t.resultColumns;
  const header = [pupil, attempt, way, right, played, hinted, ...columns.map(({ entry }) => withNote(entry))].map(
    quoted,
  );
  const rows = group.results.map((result) => {
    const score = scoreOfMarks(result.marks);
    const hints = [...result.marks].filter((mark) => mark === 'h').length;
    const marks = marksOf(result).map((mark) => POINTS[mark]);
    return [
      quoted(result.pupil),
      result.attempt,
      quoted(result.spell ? t.spell : t.guess),
      score.right,
      score.played,
      hints,
      ...marks,
    ];
  });
  return `\ufeff${[header, ...rows].map((cells) => `${cells.join(separator)}\r\n`).join('')}`;
}
