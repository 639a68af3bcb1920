import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { coach } from '../../app/coaching';
import type { AnyGame } from '../../app/contract';
import { capital } from '../../core/alphabet';
import { useUi } from '../context';
import { useLoaded } from '../kit/async';
import { Dialog } from '../kit/Dialog';
import { Icon } from '../kit/Icon';
import { Table } from '../kit/Table';

const LENS = 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5l5 5';

/** Opens into every guess with its odds. It says its friendly line only where the mode has none of its own. */
export function Coach({ game }: { game: AnyGame }): JSX.Element | null {
  const { app, state, t } = useUi();
  const [open, setOpen] = useState(false);
  const coaching = useLoaded(() => coach(state, game, app.world), [game.id, t]);
  if (!coaching?.highlight) return null;
  const { language } = game.round.alphabet;
  // Only what was certain is given as 0% or 100%.
  const percent = (chance: number): number =>
    chance % 1 === 0 ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));
  const { kind, guess } = coaching.highlight;
  const key = capital(language, guess.key);
  const { dodging } = coaching;
  const line = { best: t.coachBest, unlucky: t.coachUnlucky, dodged: dodging?.line }[kind]?.(
    key,
    percent(guess.chance),
  );
  const columns = { ...t.coachColumns, ...(dodging && { chance: dodging.column }) };
  return (
    <>
      <button type="button" class="coach" aria-haspopup="dialog" title={t.coach} onClick={() => setOpen(true)}>
        <Icon name={LENS} />
        <span>{line}</span>
      </button>
      {open && (
        <Dialog title={t.coach} onClose={() => setOpen(false)}>
          <p>{line}</p>
          <p class="hint">{t.coachList(coaching.list, coaching.size)}</p>
          <Table label={t.coach} columns={Object.values(columns)}>
            {coaching.guesses.map((guess) => (
              <tr key={guess.key}>
                <td class={guess.hit ? 'good' : 'bad'}>
                  {capital(language, guess.key)}{' '}
                  <span role="img" aria-label={t.verdicts[guess.hit ? 'hit' : 'miss']}>
                    {guess.hit ? '✓' : '✗'}
                  </span>
                </td>
                <td>{percent(guess.chance)}%</td>
                <td>
                  {capital(language, guess.bestKey)} {percent(guess.bestChance)}%
                </td>
                <td>
                  {guess.wordsLeft.toLocaleString(state.settings.locale)}
                  {!coaching.secret && (
                    <small lang={language} translate={false}>
                      {guess.examples.join(', ')}
                    </small>
                  )}
                </td>
              </tr>
            ))}
          </Table>
        </Dialog>
      )}
    </>
  );
}
