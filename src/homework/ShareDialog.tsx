import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { App } from '../app/app';
import { changeList } from '../app/list-edits';
import type { Sharing } from '../app/own-list';
import { LIMITS } from '../core/rules';
import type { EditionMessages } from '../editions/messages/en';
import { writeCsv } from '../lists/formats/csv';
import { useUi } from '../ui/context';
import { useLoaded } from '../ui/kit/async';
import { Button } from '../ui/kit/Button';
import { gameAddress } from '../ui/kit/Copyable';
import { Dialog } from '../ui/kit/Dialog';
import { Choice, Count, Switch } from '../ui/kit/fields';
import { download } from '../ui/kit/files';
import { Icon } from '../ui/kit/Icon';
import { PictureChoice } from '../ui/kit/PictureChoice';
import { type Assignment, dateName, saveAssignment, withdrawAssignment } from './assignments';
import { ClassChoice } from './ClassChoice';
import { factOf } from './classes';
import { LinkAndCode } from './LinkAndCode';
import { linksTo } from './links';
import type { HomeworkMessages } from './messages/en';
import { OtherWays } from './OtherWays';
import { PrintDialog } from './PrintDialog';
import { type Gradebook, loadGradebook } from './register';
import { type OnlyFor, type Sendable, type Setting, useAssignment } from './use-assignment';

const PRINTER = 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z';

export function exportList(app: App, list: Sendable): void {
  download(app, `${list.name}.csv`, writeCsv(list, navigator.language));
}

interface Props {
  list: Sendable;
  only?: OnlyFor;
  onClose(): void;
}

export function ShareDialog(props: Props): JSX.Element | null {
  const { app, state } = useUi();
  const book = useLoaded(() => loadGradebook(app.world.saves), [state.reads], props.onClose);
  return book ? <Share {...props} book={book} /> : null;
}

function Share({ list, only, book, onClose }: Props & { book: Gradebook }): JSX.Element {
  const { app, state, t } = useUi<HomeworkMessages & EditionMessages>();
  const { id, rules = state.settings.rules, picture = 'balloons' } = list;
  const [sharing, setSharing] = useState<Sharing>(
    list.sharing ?? { spell: Boolean(list.spell), lives: rules.lives, picture },
  );
  const [speaks, setSpeaks] = useState(Boolean(list.speaks));
  const [printing, setPrinting] = useState(false);
  const [part, setPart] = useState(0);
  const choose = (change: Partial<Sharing>): void => {
    setSharing({ ...sharing, ...change });
    if (id) void changeList(app, id, { sharing: { ...sharing, ...change } });
  };
  const chooseSpeaks = (speaks: boolean): void => {
    setSpeaks(speaks);
    if (id) void changeList(app, id, { speaks });
  };
  const setting = useAssignment({ ...list, speaks }, sharing.spell, book, only);
  const { assignment, of, keeps } = setting;
  const posting = {
    address: gameAddress(),
    className: factOf(of, 'name'),
    rules: { ...rules, lives: sharing.lives },
    picture: sharing.picture,
  };
  const links = useMemo(() => linksTo(assignment, posting), [assignment, sharing]);
  const nth = Math.min(part, (links?.length ?? 1) - 1);

  // A code may be scanned with no press of hers, so a new assignment is kept from the moment that it shows. A
  // correction waits until she sends it or leaves, since she may still choose to make it a new one.
  const stored = useRef<unknown>(undefined);
  const sentTo = useRef(new Map<string, Assignment>()).current;
  const store = (sent: boolean): void => {
    if (stored.current === assignment && !sent) return;
    stored.current = assignment;
    void saveAssignment(app, { ...assignment, sent }, of);
    if (!sent) return;
    // Sending a class another task or date before she has left Share is a change of mind.
    const replaced = sentTo.get(of.id);
    if (replaced && replaced.id !== assignment.id) void withdrawAssignment(app, replaced);
    if (keeps) sentTo.delete(of.id);
    else sentTo.set(of.id, assignment);
  };
  useEffect(() => void (links && !keeps && !app.world.saves.memoryOnly && store(false)), [assignment]);
  const close = (): void => {
    if (keeps && assignment.revision !== setting.earlier?.revision) store(false);
    onClose();
  };
  const otherWays = (
    <OtherWays
      assignment={assignment}
      posting={posting}
      link={links?.length === 1 ? links[0] : undefined}
      onSent={() => store(true)}
    />
  );

  const print = (
    <Button onClick={() => setPrinting(true)}>
      <Icon name={PRINTER} />
      {t.print}
    </Button>
  );
  const choices = (
    <>
      <Choice
        label={t.way}
        value={sharing.spell ? 'spell' : 'guess'}
        options={[
          ['guess', t.guess],
          ['spell', t.spell],
        ]}
        hint={sharing.spell ? t.spellHint : undefined}
        onChange={(way) => choose({ spell: way === 'spell' })}
      />
      <ClassAndDate setting={setting} book={book} fixed={Boolean(only)} />
      <details>
        <summary>{t.moreChoices}</summary>
        {!sharing.spell && !rules.turns && !rules.oneShot && (
          <Count label={t.houseLives} {...LIMITS.lives} value={sharing.lives} onChange={(lives) => choose({ lives })} />
        )}
        {!sharing.spell && <Switch label={t.speaks} value={speaks} onChange={chooseSpeaks} />}
        <PictureChoice value={sharing.picture} outfit="teal" onChange={(picture) => choose({ picture })} />
      </details>
    </>
  );
  return (
    <Dialog title={t.share} onClose={close} kind="wide">
      {links ? (
        <LinkAndCode
          after={
            <details>
              <summary>{t.otherWays}</summary>
              {otherWays}
            </details>
          }
          link={links[nth] ?? ''}
          more={print}
          onSent={() => store(true)}
        >
          {choices}
          {links.length > 1 && (
            <Choice
              label={t.inParts(links.length)}
              value={String(nth)}
              options={links.map((_, at) => [String(at), t.part(at + 1)])}
              onChange={(at) => setPart(Number(at))}
            />
          )}
        </LinkAndCode>
      ) : (
        <>
          {choices}
          <p>{t.tooLongForLink}</p>
          {otherWays}
          {print}
        </>
      )}
      {printing && (
        <PrintDialog list={list} links={links ?? []} onSent={() => store(true)} onClose={() => setPrinting(false)} />
      )}
    </Dialog>
  );
}

function ClassAndDate({ setting, book, fixed }: { setting: Setting; book: Gradebook; fixed: boolean }): JSX.Element {
  const { state, t } = useUi<HomeworkMessages>();
  const { assignment, of, earlier, keeps, uncorrected, change } = setting;
  const corrects = keeps && assignment.revision !== earlier?.revision;
  return (
    <div>
      {!fixed && (
        <ClassChoice label={t.schoolClass} classes={book.classes} value={of.id} onChange={(of) => change({ of })} />
      )}
      <label class="field">
        {t.setOn}
        <input
          type="date"
          min="2000-01-01"
          max="2999-12-31"
          value={assignment.date}
          onChange={({ currentTarget: { value, validity } }) => value && validity.valid && change({ date: value })}
        />
      </label>
      {earlier && (
        <Choice
          label={t.assignment}
          value={keeps ? 'earlier' : 'new'}
          options={[
            ['new', t.newAssignment],
            ['earlier', t.assignmentOf(dateName(earlier.date, state.settings.locale))],
          ]}
          hint={corrects ? t.correctsHint : undefined}
          onChange={(choice) => change({ keeps: choice === 'earlier' })}
        />
      )}
      {uncorrected.length > 0 && (
        <p class="problem">{t.uncorrected(uncorrected.map((one) => factOf(one, 'name') || t.noClass).join(', '))}</p>
      )}
    </div>
  );
}
