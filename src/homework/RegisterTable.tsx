import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../ui/context';
import { Button } from '../ui/kit/Button';
import { dateName } from './assignments';
import type { HomeworkMessages } from './messages/en';
import { type Column, type Marked, meanOf, owes, type Pupil, type Register } from './register';
import { percent, remarksOn, taskOf } from './tables';

/** About this many cells are put in the page at a time, which is a class for a year. */
export const CELLS_AT_ONCE = 2500;

export const SIGNS = { hinted: '○', unplayed: '…', shown: '*', later: '+' };

/** A cell has room only for a sign of each remark. */
export function signsOf([first, ...later]: Marked[]): string {
  const counts = { ...first?.mark, later: later.length };
  const signs = Object.entries(SIGNS).map(([name, sign]) => (counts[name as keyof typeof SIGNS] ? sign : ''));
  return signs.join('') + (first && first.attempt > 1 ? `#${first.attempt}` : '');
}

export const percentText = (share: number | undefined): string => (share === undefined ? '' : `${percent(share)}%`);

interface Props {
  register: Register;
  onAssignment(column: Column): void;
  onPupil(pupil: Pupil): void;
  onCell(pupil: Pupil, column: Column): void;
}

/** Pupils by assignments, the latest first. */
export function RegisterTable({ register: { columns, pupils }, onAssignment, onPupil, onCell }: Props): JSX.Element {
  const { state, t } = useUi<HomeworkMessages>();
  const step = Math.max(10, Math.ceil(CELLS_AT_ONCE / Math.max(10, columns.length)));
  const [shown, setShown] = useState(step);
  const cell = (pupil: Pupil, column: Column): JSX.Element => {
    const tries = pupil.tries.get(column.assignment.id) ?? [];
    const [first] = tries;
    if (!first)
      return (
        <td key={column.assignment.id}>
          {owes(pupil, column.assignment) && (
            <span class="owed" role="img" aria-label={t.notHandedIn}>
              –
            </span>
          )}
        </td>
      );
    const signs = signsOf(tries);
    return (
      <td key={column.assignment.id}>
        <button
          type="button"
          title={signs ? remarksOn(first, t, tries.length - 1).join(', ') : undefined}
          onClick={() => onCell(pupil, column)}
        >
          {`${first.mark.right}/${first.mark.of}`}
          {signs && <sup aria-hidden="true">{signs}</sup>}
        </button>
      </td>
    );
  };
  return (
    <section class="class-results register" aria-label={t.register} onKeyDown={moveAmongCells}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t.resultColumns.pupil}</th>
            <th scope="col">{t.resultColumns.average}</th>
            {columns.map((column) => (
              <th key={column.assignment.id} scope="col">
                <button type="button" title={column.assignment.name} onClick={() => onAssignment(column)}>
                  <bdi>{column.assignment.name}</bdi>{' '}
                  {!column.undated && dateName(column.assignment.date, state.settings.locale)}
                  {column.twinned && ` · ${taskOf(column, t)}`}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.slice(0, shown).map((pupil) => (
            <tr key={pupil.name}>
              <th scope="row">
                <button type="button" onClick={() => onPupil(pupil)}>
                  <bdi translate={false}>{pupil.name}</bdi>
                </button>
              </th>
              <td>{percentText(pupil.average)}</td>
              {columns.map((column) => cell(pupil, column))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              {t.resultColumns.average}
            </th>
            {columns.map(({ assignment: { id } }) => (
              <td key={id}>{percentText(meanOf(pupils.flatMap(({ tries }) => tries.get(id)?.[0]?.mark ?? [])))}</td>
            ))}
          </tr>
          <tr>
            <th scope="row" colSpan={2}>
              {t.notHandedIn}
            </th>
            {columns.map(({ assignment }) => (
              <td key={assignment.id}>{pupils.filter((pupil) => owes(pupil, assignment)).length}</td>
            ))}
          </tr>
        </tfoot>
      </table>
      {pupils.length > shown && (
        <Button kind="small" onClick={() => setShown(shown + 2 * step)}>
          {t.showMore(pupils.length - shown)}
        </Button>
      )}
    </section>
  );
}

/** A year's register has over a thousand buttons. The arrows move among them, and Tab leaves the table. */
function moveAmongCells(event: KeyboardEvent): void {
  const from = (event.target as Element).closest<HTMLTableCellElement>('td, th');
  const table = from?.closest('table');
  if (!from || !table) return;
  const [down, across] =
    { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
  // The browser's own Tab goes on from the table's last button, or back from its first.
  if (event.key === 'Tab')
    [...table.querySelectorAll('button')].at(event.shiftKey ? 0 : -1)?.focus({ preventScroll: true });
  if (down === undefined || across === undefined) return;
  event.preventDefault();
  const { rowIndex } = from.parentElement as HTMLTableRowElement;
  for (let steps = 1; ; steps++) {
    const next = table.rows[rowIndex + down * steps]?.cells[from.cellIndex + across * steps];
    const button = next?.querySelector('button');
    button?.focus();
    if (button || !next) return;
  }
}
