import './summary.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cameInLink } from '../../app/own-list';
import { findList } from '../../app/storage/lists';
import { editionOf, idOf } from '../../core/deck';
import { hashOf, hex } from '../../core/hash';
import { HandInDialog } from '../../homework/HandInDialog';
import { MarkSign } from '../../homework/MarkSign';
import { scoreOfMarks } from '../../homework/marks';
import type { HomeworkMessages } from '../../homework/messages/en';
import { withNote } from '../../lists/entries/note';
import { useUi } from '../../ui/context';
import { useAsk } from '../../ui/kit/ask';
import { useLoaded } from '../../ui/kit/async';
import { Button } from '../../ui/kit/Button';
import { Dialog } from '../../ui/kit/Dialog';
import type { ListMessages } from './messages/en';
import { type ListGame, tryOf } from './mode';
import { entriesOf, marksOf, missedOf, type Onward, setsIn } from './rules';

/** The end of a set: its score, every word with its mark and meaning, and the ways on. */
export function SummaryDialog({ game, onClose }: { game: ListGame; onClose: () => void }): JSX.Element | null {
  const { app, state, t, dispatch } = useUi<HomeworkMessages & ListMessages>();
  const list = useLoaded(() => findList(app.world.saves, game.list), [state.reads], onClose);
  const [handing, setHanding] = useState(false);
  const [question, ask] = useAsk();
  if (!list) return null;

  const listTry = tryOf(game);
  const marks = new Map(listTry.marks);
  const entries = entriesOf(listTry, list.entries);
  const { right, played } = scoreOfMarks(entries.map((entry) => marks.get(idOf(entry)) ?? '-'));
  const [missed, sets] = [missedOf(listTry, list.entries).length, setsIn(list.entries)];
  const more = listTry.set + 1 < sets;
  const homework = cameInLink(list);
  const go = (onward: Onward): void =>
    void dispatch({ type: 'open', start: { mode: 'list', list: list.id, spell: game.spell, onward } });
  const again = (): void =>
    homework || more
      ? ask({
          title: t.anewQuestion,
          text: homework ? t.anewWarning : t.anewSets,
          yes: t.again,
          onYes: () => go('anew'),
        })
      : go('anew');
  const buttons: [string, () => void][] = [];
  if (homework && !more) buttons.push([t.handIn, () => setHanding(true)]);
  if (missed > 0) buttons.splice(game.pupil ? 0 : 1, 0, [t.retryMissed(missed), () => go('retry')]);
  if (more) buttons.push([t.nextSet, () => go('set')]);
  if (homework && more) buttons.push([t.handIn, () => setHanding(true)]);
  if (!more && missed === 0) buttons.push([t.again, again]);
  const actions = buttons
    .map(([label, onClick], at) => (
      <Button key={label} kind={at === 0 ? 'main' : ''} onClick={onClick}>
        {label}
      </Button>
    ))
    .reverse();
  const about = [
    sets > 1 && t.setOf(Math.min(listTry.set + 1, sets), sets),
    listTry.attempt > 1 && t.attempt(listTry.attempt),
    missed === 0 && (right === played ? t.allRight : t.allMended),
  ];
  return (
    <Dialog title={list.name} onClose={onClose} actions={actions}>
      <div class="set-score">
        <h3>{t.rightOf(right, played)}</h3>
        <p class="hint">{about.filter(Boolean).join(' · ')}</p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list is scrolled by keyboard once it has the focus */}
      <ul class="marked" aria-label={t.summary} tabIndex={0}>
        {entries.map((entry) => (
          <li key={idOf(entry)}>
            <MarkSign mark={marks.get(idOf(entry)) ?? '-'} />
            <div>
              <bdi lang={list.language} translate={false}>
                {withNote(entry)}
              </bdi>{' '}
              {listTry.mended.includes(idOf(entry)) && <small class="good">{t.wonSince}</small>}
              <small class="hint" dir="auto">
                {entry.clue}
              </small>
            </div>
          </li>
        ))}
      </ul>
      {(more || missed > 0) && (
        <button type="button" class="link" onClick={again}>
          {t.startOver}
        </button>
      )}
      {handing && (
        <HandInDialog
          result={{
            list: list.name,
            count: list.entries.length,
            edition: editionOf(list.entries),
            tryId: hex(hashOf(listTry.id)),
            attempt: listTry.attempt,
            spell: Boolean(game.spell),
            marks: marksOf(listTry, list.entries),
          }}
          named={game.pupil}
          onName={(pupil) => dispatch({ type: 'own-move', move: { type: 'hand-in', pupil } })}
          onClose={() => setHanding(false)}
        />
      )}
      {question}
    </Dialog>
  );
}
