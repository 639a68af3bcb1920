import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findList } from '../../app/storage/lists';
import { idOf } from '../../core/deck';
import { scoreOfMarks } from '../../core/homework';
import { withNote } from '../../lists/entries/note';
import { useUi } from '../../ui/context';
import { MarkSign } from '../../ui/homework/MarkSign';
import { useAsk } from '../../ui/kit/ask';
import { useLoaded } from '../../ui/kit/async';
import { Button } from '../../ui/kit/Button';
import { Dialog } from '../../ui/kit/Dialog';
import { cameInLink } from '../shared/own-list';
import { HandInDialog } from './hand-in';
import { type ListGame, runOf } from './mode';
import { entriesOf, missedOf, type Onward, setsIn } from './rules';

/** The end of a set: its score, every word with its mark and meaning, and the ways on. */
export function SummaryDialog({ game, onClose }: { game: ListGame; onClose: () => void }): JSX.Element | null {
  const { app, state, t, dispatch } = useUi();
  const list = useLoaded(() => findList(app.world.saves, game.list), [state.reads], onClose);
  const [handing, setHanding] = useState(false);
  const [question, ask] = useAsk();
  if (!list) return null;

  const run = runOf(game);
  const marks = new Map(run.first);
  const entries = entriesOf(run, list.entries);
  const { right, played } = scoreOfMarks(entries.map((entry) => marks.get(idOf(entry)) ?? '-'));
  const [missed, sets] = [missedOf(run, list.entries).length, setsIn(list.entries)];
  const more = run.set + 1 < sets;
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
    sets > 1 && t.setOf(Math.min(run.set + 1, sets), sets),
    run.attempt > 1 && t.attempt(run.attempt),
    missed === 0 && (right === played ? t.allRight : t.allMended),
  ];
  return (
    <Dialog title={list.name} onClose={onClose} actions={actions}>
      <div class="verdict">
        <h3>{t.rightOf(right, played)}</h3>
        <p class="hint">{about.filter(Boolean).join(' · ')}</p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list is scrolled by keyboard once it has the focus */}
      <ul class="marked" aria-label={t.summary} tabIndex={0}>
        {entries.map((entry) => (
          <li key={idOf(entry)}>
            <MarkSign mark={marks.get(idOf(entry)) ?? '-'} />
            <div>
              <bdi lang={list.language}>{withNote(entry)}</bdi>{' '}
              {run.mended.includes(idOf(entry)) && <small class="good">{t.wonSince}</small>}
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
      {handing && <HandInDialog game={game} list={list} onClose={() => setHanding(false)} />}
      {question}
    </Dialog>
  );
}
