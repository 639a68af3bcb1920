import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cameInLink } from '../../app/own-list';
import { findList } from '../../app/storage/lists';
import { idOf } from '../../core/deck';
import type { EditionMessages } from '../../editions/messages/en';
import { HandInDialog } from '../../homework/HandInDialog';
import { MarkedWords } from '../../homework/MarkedWords';
import { markOf } from '../../homework/marks';
import type { HomeworkMessages } from '../../homework/messages/en';
import { remarksOn } from '../../homework/tables';
import { useUi } from '../../ui/context';
import { useAsk } from '../../ui/kit/ask';
import { useLoaded } from '../../ui/kit/async';
import { Button } from '../../ui/kit/Button';
import { Dialog } from '../../ui/kit/Dialog';
import type { ListMessages } from './messages/en';
import { type ListGame, tryOf } from './mode';
import { entriesOf, missedOf, type Onward, respelt, resultOf, setsIn } from './rules';

/** The end of a set: its score, every word with its mark and meaning, and the ways on. */
export function SummaryDialog({ game, onClose }: { game: ListGame; onClose: () => void }): JSX.Element | null {
  const { app, state, t, dispatch } = useUi<EditionMessages & HomeworkMessages & ListMessages>();
  const list = useLoaded(() => findList(app.world.saves, game.list), [state.reads], onClose);
  const [handing, setHanding] = useState(false);
  const [question, ask] = useAsk();
  if (!list) return null;

  const listTry = respelt(tryOf(game), list);
  const [marks, slips] = [new Map(listTry.marks), new Map(listTry.slips)];
  const entries = entriesOf(listTry, list.entries);
  const [missed, sets] = [missedOf(listTry, list.entries).length, setsIn(list.entries)];
  const more = listTry.set + 1 < sets;
  const homework = cameInLink(list);
  const result = resultOf(listTry, list, Boolean(game.spell));
  const ofSet = markOf(entries.map((entry) => marks.get(idOf(entry)) ?? '-').join(''));
  // Homework has one mark, out of all its words. An own list may be too long for that to mean anything.
  const mark = homework ? markOf(result.marks, result.count) : ofSet;
  const partsToCome = list.homework?.places.includes(null);
  const go = (onward: Onward): void =>
    void dispatch({ type: 'open', start: { mode: 'list', list: list.id, spell: game.spell, onward } });
  const again = (): void =>
    homework || more
      ? ask({
          title: t.anewQuestion,
          text: homework && !game.reported ? t.anewWarning : t.anewSets,
          yes: t.again,
          onYes: () => go('anew'),
        })
      : go('anew');
  const buttons: [string, () => void][] = [];
  if (homework && !more && !game.reported) buttons.push([t.handIn, () => setHanding(true)]);
  if (missed > 0) buttons.splice(game.pupil ? 0 : 1, 0, [t.retryMissed(missed), () => go('retry')]);
  if (more) buttons.push([t.nextSet, () => go('set')]);
  if (homework && more && !game.reported) buttons.push([t.handIn, () => setHanding(true)]);
  if (!more && missed === 0 && !partsToCome) buttons.push([t.again, again]);
  const actions = buttons
    .map(([label, onClick], at) => (
      <Button key={label} kind={at === 0 && !(partsToCome && label === t.handIn) ? 'main' : ''} onClick={onClick}>
        {label}
      </Button>
    ))
    .reverse();
  const about = [
    sets > 1 && t.setOf(Math.min(listTry.set + 1, sets), sets),
    ...remarksOn({ mark, attempt: listTry.attempt }, t),
    mark.right === mark.of ? t.allRight : missed === 0 && listTry.mended.length > 0 && t.allMended,
  ];
  return (
    <Dialog title={list.name} onClose={onClose} actions={actions}>
      <div class="set-score">
        <h3>{t.rightOf(mark.right, mark.of)}</h3>
        <p class="hint">{about.filter(Boolean).join(' · ')}</p>
      </div>
      {game.reported && <p class="good">{t.reported}</p>}
      {partsToCome && !more && <p class="problem">{t.partsToCome}</p>}
      <MarkedWords
        label={t.summary}
        language={list.language}
        words={entries.map((entry) => ({
          entry,
          mark: marks.get(idOf(entry)),
          slip: slips.get(idOf(entry)),
          remark: listTry.mended.includes(idOf(entry)) && t.wonSince,
        }))}
      />
      {(homework ? missed > 0 && !more && !partsToCome : more || missed > 0) && (
        <button type="button" class="link" onClick={again}>
          {t.startOver}
        </button>
      )}
      {handing && (
        <HandInDialog
          result={result}
          named={game.pupil}
          onName={(pupil) => dispatch({ type: 'own-move', move: { type: 'hand-in', pupil } })}
          onClose={() => setHanding(false)}
        />
      )}
      {question}
    </Dialog>
  );
}
