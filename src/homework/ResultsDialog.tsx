import './register.css';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { saveNewList } from '../app/list-edits';
import { useUi } from '../ui/context';
import { useAsk } from '../ui/kit/ask';
import { useLoaded } from '../ui/kit/async';
import { Button } from '../ui/kit/Button';
import { Dialog } from '../ui/kit/Dialog';
import { Select } from '../ui/kit/fields';
import { download } from '../ui/kit/files';
import { ListMaker } from '../ui/kit/ListMaker';
import { assignmentRecord, dateName, saveAssignment } from './assignments';
import { BackupReminder } from './BackupReminder';
import { ClassChoice } from './ClassChoice';
import { ClassDialog } from './ClassDialog';
import { factOf, NO_CLASS, type SchoolClass, tellOfClass } from './classes';
import { type Receipt, receiveResults, removeHandIns } from './hand-ins';
import { PasteBox, ReceiptNote } from './Inbox';
import { MarkSign } from './MarkSign';
import { keyOfHandIn } from './marks';
import type { HomeworkMessages } from './messages/en';
import { doubtIn } from './names';
import { Printed } from './Printed';
import { PupilDialog } from './PupilDialog';
import { RegisterTable } from './RegisterTable';
import { ResultsTable } from './ResultsTable';
import { type Column, type Gradebook, loadGradebook, type Register, registerOf } from './register';
import { AssignmentSheets, RegisterSheets, registerKey } from './sheets';
import { TriesDialog } from './TriesDialog';
import { assignmentRows, csvOf, hardWords, registerRows, titleOf, wordsPlayed } from './tables';

interface Props {
  /** The id of the list whose latest results are shown first. */
  list?: string;
  /** What came of the result link that was opened last. */
  arrived?: Receipt;
  onClose(): void;
}

/** What is on show: a class's register, or one assignment of it. With neither, whatever the receipt is about. */
interface View {
  classId?: string;
  assignment?: string;
  receipt?: Receipt;
}

/** All that has been handed in, a class at a time, with a box for more. */
export function ResultsDialog({ list, arrived, onClose }: Props): JSX.Element | null {
  const { app, state } = useUi();
  const [view, setView] = useState<View>({ receipt: arrived });
  useEffect(() => void (arrived && setView({ receipt: arrived })), [arrived]);
  const book = useLoaded(() => loadGradebook(app.world.saves), [state.reads]);
  return book ? <Results book={book} list={list} view={view} setView={setView} onClose={onClose} /> : null;
}

type Open = { type: 'class' | 'print' } | { type: 'pupil'; name: string } | { type: 'tries'; name: string; id: string };

function Results({
  book,
  list,
  view,
  setView,
  onClose,
}: Props & { book: Gradebook; view: View; setView(view: View): void }): JSX.Element {
  const { app, state, t } = useUi<HomeworkMessages>();
  const { locale } = state.settings;
  const [open, setOpen] = useState<Open>();
  const close = (): void => setOpen(undefined);
  const received = useMemo(() => {
    const keys = new Set(view.receipt?.keys);
    return keys.size > 0 ? book.columns.filter(({ results }) => results.some((one) => keys.has(keyOfHandIn(one)))) : [];
  }, [book, view.receipt]);
  const inUse = ({ assignment }: Column): boolean =>
    book.classes.some((one) => one.id === assignment.classId && !factOf(one, 'away'));
  const ofList = book.columns.filter(({ assignment, results }) => assignment.list === list && results.length > 0);
  const wanted = view.classId ? [] : received.length > 0 ? received : ofList;
  const shown = view.classId
    ? book.columns.find(({ assignment }) => assignment.id === view.assignment)
    : wanted.length === 1
      ? wanted[0]
      : undefined;
  const classId =
    shown?.assignment.classId ?? view.classId ?? (wanted[0] ?? book.columns.find(inUse))?.assignment.classId;
  const of = book.classes.find(({ id }) => id === (classId ?? NO_CLASS)) ?? { id: NO_CLASS, facts: {} };
  const register = useMemo(() => registerOf(book, of, locale), [book, of.id, locale]);
  const words = useMemo(() => (shown ? wordsPlayed(shown.assignment, register.pupils) : []), [shown, register]);

  const named = (column: Column): string => titleOf(column, (date) => dateName(date, locale), t);
  const className = (id: string): string =>
    book.classes.flatMap((one) => (one.id === id ? factOf(one, 'name') : [])).join();
  const title = [className(of.id), shown ? named(shown) : t.register].filter(Boolean).join(' · ');
  const show = (assignment?: string): void => setView({ classId: of.id, assignment });
  const take = async (text: string): Promise<void> => {
    const receipt = await receiveResults(app, text);
    if (receipt)
      setView(receipt.keys.length > 0 ? { receipt } : { classId: of.id, assignment: shown?.assignment.id, receipt });
  };
  const exportCsv = (): unknown => {
    const rows = shown ? assignmentRows(shown.assignment, register.pupils, t) : registerRows(register, t);
    return download(app, `${title.replaceAll(' · ', ' - ')}.csv`, csvOf(rows, navigator.language));
  };
  useEffect(() => void (open?.type === 'print' && print()), [open]);
  const hard = hardWords(words);
  const hardName = t.hardWordsOf(shown?.assignment.name ?? '');
  const actions = (
    <>
      {shown && hard.length > 0 && (
        <ListMaker
          key={shown.assignment.id}
          label={t.listFromHard(hard.length)}
          name={hardName}
          save={() => saveNewList(app, hardName, hard, shown.assignment)}
        />
      )}
      {!shown && (of.id !== NO_CLASS || register.columns.length > 0) && (
        <Button kind="small" onClick={() => setOpen({ type: 'class' })}>
          {t.editClass}
        </Button>
      )}
      {register.pupils.length > 0 && (
        <>
          <Button kind="small" onClick={() => setOpen({ type: 'print' })}>
            {t.print}
          </Button>
          <Button kind="small main" onClick={exportCsv}>
            {t.exportCsv}
          </Button>
        </>
      )}
    </>
  );
  const pupil = register.pupils.find(({ name }) => open && 'name' in open && name === open.name);
  const cell =
    open?.type === 'tries' &&
    pupil?.tries.has(open.id) &&
    register.columns.find(({ assignment }) => assignment.id === open.id);
  return (
    <Dialog title={t.results} onClose={onClose} actions={actions} kind="sheet">
      <div class="results-top">
        <ClassChoice
          all
          label={t.schoolClass}
          classes={book.classes}
          value={of.id}
          onChange={({ id }) => setView({ classId: id })}
        />
        {register.columns.length > 0 && (
          <Select
            label={t.assignment}
            value={shown?.assignment.id ?? ''}
            options={[
              ['', t.register],
              ...register.columns.map((column): [string, string] => [column.assignment.id, named(column)]),
            ]}
            onChange={show}
          />
        )}
        <PasteBox onText={take} />
      </div>
      <ReceiptNote
        receipt={view.receipt}
        titles={[...new Set(received.map(({ assignment }) => className(assignment.classId) || t.noClass))]}
      />
      <NameDoubt register={register} />
      {shown ? (
        <>
          {shown.assignment.entries.length === 0 && (
            <p class="problem">{t.listMissing(shown.assignment.name, shown.results[0]?.count ?? 0)}</p>
          )}
          <ResultsTable
            key={shown.assignment.id}
            assignment={shown.assignment}
            pupils={register.pupils}
            words={words}
            onPupil={({ name }) => setOpen({ type: 'tries', name, id: shown.assignment.id })}
          />
          <AssignmentFoot book={book} column={shown} title={title} onChange={() => show(shown.assignment.id)} />
        </>
      ) : register.columns.length + register.pupils.length > 0 ? (
        <>
          <RegisterTable
            key={of.id}
            register={register}
            onAssignment={({ assignment }) => show(assignment.id)}
            onPupil={({ name }) => setOpen({ type: 'pupil', name })}
            onCell={({ name }, { assignment }) => setOpen({ type: 'tries', name, id: assignment.id })}
          />
          {register.columns.some(({ results }) => results.length > 0) && (
            <p class="hint legend">
              {registerKey(t).map((line) => (
                <span key={line} aria-hidden="true">
                  {line}
                </span>
              ))}
              {t.forgeable}
            </p>
          )}
        </>
      ) : (
        <p>{app.world.saves.memoryOnly ? t.faults.noAnswer : t.noResults}</p>
      )}
      {book.columns.length > 0 && <BackupReminder />}
      {open?.type === 'class' && (
        <ClassDialog of={of} classes={book.classes} onSaved={() => [show(), close()]} onClose={close} />
      )}
      {open?.type === 'pupil' && pupil && <PupilDialog register={register} pupil={pupil} onClose={close} />}
      {cell && pupil && <TriesDialog register={register} pupil={pupil} column={cell} onClose={close} />}
      {open?.type === 'print' && (
        <Printed>
          {shown ? (
            <AssignmentSheets title={title} assignment={shown.assignment} pupils={register.pupils} />
          ) : (
            <RegisterSheets title={title} register={register} named={named} />
          )}
        </Printed>
      )}
    </Dialog>
  );
}

function NameDoubt({ register }: { register: Register }): JSX.Element | null {
  const { app, t } = useUi<HomeworkMessages>();
  const doubt = useMemo(() => doubtIn(register), [register]);
  if (!doubt) return null;
  const [name, other] = doubt.names;
  return (
    <div class="doubt">
      <p role="status">{other ? t.onePupilQuestion(name, other) : t.twoPupilsQuestion(name)}</p>
      <Button kind="small" onClick={() => tellOfClass(app, register.of, doubt.one)}>
        {t.onePupil}
      </Button>
      <Button kind="small" onClick={() => tellOfClass(app, register.of, doubt.two)}>
        {t.twoPupils}
      </Button>
    </div>
  );
}

/** The key to an assignment's table, and the ways to move and remove it. */
function AssignmentFoot(props: { book: Gradebook; column: Column; title: string; onChange(): void }): JSX.Element {
  const { app, t } = useUi<HomeworkMessages>();
  const { assignment, results } = props.column;
  const [question, ask] = useAsk();
  const remove = (): void =>
    ask({
      title: t.removeQuestion,
      text: t.removeAllWarning(props.title),
      yes: t.remove,
      onYes: () => removeHandIns(app, results, [assignmentRecord(assignment)]),
    });
  const move = (to: SchoolClass): void => {
    const onYes = (): void => {
      props.onChange();
      void saveAssignment(app, assignment, to);
    };
    // From no class nothing is taken away.
    if (assignment.classId === NO_CLASS) onYes();
    else ask({ title: t.move, text: t.moveWarning(props.title), yes: t.move, onYes });
  };
  return (
    <div class="hint legend">
      {(assignment.spell ? (['w', 'l', 's'] as const) : (['w', 'h', 'l'] as const)).map((mark) => (
        <span key={mark} aria-hidden="true">
          <MarkSign mark={mark} /> {mark === 's' ? t.counts.shown : t.firstAttempts[mark]}
        </span>
      ))}
      <p>{t.forgeable}</p>
      <ClassChoice label={t.moveTo} classes={props.book.classes} value={assignment.classId} onChange={move} />
      <button type="button" class="link" onClick={remove}>
        {t.removeAll}
      </button>
      {question}
    </div>
  );
}
