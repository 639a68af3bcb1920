// The teacher's tables on paper.
import type { ComponentChildren, JSX } from 'preact';
import { useUi } from '../ui/context';
import type { Assignment } from './assignments';
import { isMissed, isRight } from './marks';
import type { HomeworkMessages } from './messages/en';
import { percentText, SIGNS, signsOf } from './RegisterTable';
import { type Column, owes, type Pupil, type Register } from './register';
import { type Rows, wordsPlayed } from './tables';

/** A table too wide for a sheet goes on over the next, which repeats its first two columns. */
function Sheets({
  title,
  rows,
  across,
  children,
}: {
  title: string;
  rows: Rows;
  across: number;
  children: ComponentChildren;
}): JSX.Element {
  const [header = [], ...body] = rows;
  const starts = Array.from(
    { length: Math.max(1, Math.ceil((header.length - 2) / across)) },
    (_, sheet) => 2 + sheet * across,
  );
  return (
    <>
      {starts.map((start) => {
        const cells = (row: Rows[number]): Rows[number] => [...row.slice(0, 2), ...row.slice(start, start + across)];
        return (
          <section key={start} class="printed-table" data-turned={across > 10 || undefined}>
            <h1 dir="auto">{title}</h1>
            <table>
              <thead>
                <tr>
                  {cells(header).map((name, at) => (
                    <th key={at}>
                      <span>{name}</span>
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {body.map((row, nth) => (
                  <tr key={nth}>
                    {cells(row).map((cell, at) => (
                      <td key={at}>{cell}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
            {children}
          </section>
        );
      })}
    </>
  );
}

export function RegisterSheets(props: {
  title: string;
  register: Register;
  named(column: Column): string;
}): JSX.Element {
  const { t } = useUi<HomeworkMessages>();
  const columns = props.register.columns.toReversed();
  const rows = props.register.pupils.map((pupil) => [
    pupil.name,
    percentText(pupil.average),
    ...columns.map(({ assignment }) => {
      const tries = pupil.tries.get(assignment.id) ?? [];
      const { right, of } = tries[0]?.mark ?? {};
      return tries.length > 0 ? `${right}/${of} ${signsOf(tries)}` : owes(pupil, assignment) ? '–' : '';
    }),
  ]);
  return (
    <Sheets
      title={props.title}
      across={8}
      rows={[[t.resultColumns.pupil, t.resultColumns.average, ...columns.map(props.named)], ...rows]}
    >
      <p>{registerKey(t).join(' · ')}</p>
    </Sheets>
  );
}

export function registerKey(t: HomeworkMessages): string[] {
  const signs = Object.entries(SIGNS).map(([name, sign]) => `${sign} ${t.counts[name as keyof typeof SIGNS]}`);
  return [`– ${t.notHandedIn}`, ...signs, `#2 ${t.attempt(2)}`];
}

export function AssignmentSheets({
  title,
  assignment,
  pupils,
}: {
  title: string;
  assignment: Assignment;
  pupils: Pupil[];
}): JSX.Element {
  const { t } = useUi<HomeworkMessages>();
  const words = wordsPlayed(assignment, pupils);
  const sign = (mark = '-'): string =>
    (isRight(mark) ? '✓' : isMissed(mark) ? '✗' : mark === 'h' ? SIGNS.hinted : '') +
    ('sm'.includes(mark) ? SIGNS.shown : '');
  const rows = pupils.flatMap((pupil): Rows => {
    if (owes(pupil, assignment)) return [[pupil.name, '–', ...words.map(() => '')]];
    return (pupil.tries.get(assignment.id) ?? []).map(({ mark, marks, attempt }, nth) => [
      [pupil.name, attempt > 1 && t.attempt(attempt), nth > 0 && t.notCounted].filter(Boolean).join(', '),
      `${mark.right}/${mark.of}`,
      ...words.map(({ place }) => sign(marks[place])),
    ]);
  });
  const header = [t.resultColumns.pupil, t.resultColumns.right, ...words.map(({ entry }) => entry.word)];
  const key = [
    `✓ ${t.firstAttempts.w}`,
    `○ ${t.firstAttempts.h}`,
    `✗ ${t.firstAttempts.l}`,
    `* ${t.counts.shown}`,
    `– ${t.notHandedIn}`,
  ];
  return (
    <Sheets title={title} across={20} rows={[header, ...rows, [t.missedBy, '', ...words.map(({ missed }) => missed)]]}>
      <p>{key.join(' · ')}</p>
      {words.map(
        ({ place, entry, slips }) =>
          slips.length > 0 && (
            <p key={place}>{`${entry.word}: ${slips.map(([text, count]) => `${text} ×${count}`).join(', ')}`}</p>
          ),
      )}
    </Sheets>
  );
}
