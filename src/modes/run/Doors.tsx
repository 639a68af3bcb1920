import type { JSX } from 'preact';
import { categoryName } from '../../content/messages';
import { characters, spells } from '../../core/alphabet';
import { useUi } from '../../ui/context';
import { CategoryDrawing } from '../../ui/kit/Drawing';
import { Answers } from './Answers';
import type { RunStart } from './deal';
import type { RunGame } from './game';
import type { RunMessages } from './messages/en';
import { BOLD_DOOR_TIMES } from './pay';
import { DOOR_LIVES, DOOR_SWEEPS, rewardAt, STEPS } from './road';
import { livesAfter } from './rules';

export function Doors({ game }: { game: RunGame }): JSX.Element {
  const { t, dispatch } = useUi<RunMessages>();
  const [{ plan }, step] = [game.run, game.step + 1];
  const isDuel = step === STEPS - 1;
  const open = (index: number): unknown => {
    const start: RunStart = { kind: game.kind, language: plan.language, door: { step, index } };
    return dispatch({ type: 'open', start: { ...start, mode: 'run' } });
  };
  return (
    <Answers game={game} title={isDuel ? t.faceCrow : t.chooseDoor}>
      {plan.words[step]?.slice(0, isDuel ? 1 : 2).map(({ word, category: own }, index) => {
        const category = spells(categoryName(t, own), word) ? 'all' : own;
        const [reward, { length }] = [rewardAt(plan, step, index, livesAfter(game)), characters(word)];
        return (
          <button
            key={word}
            type="button"
            class="door"
            data-reward={reward}
            style={{ '--index': index }}
            onClick={() => open(index)}
          >
            <span class="window">
              <CategoryDrawing category={category} />
            </span>
            <b>{categoryName(t, category)}</b>{' '}
            <span class="length">
              <span aria-hidden="true">
                {Array.from({ length }, (_, at) => (
                  <i key={at} />
                ))}
              </span>
              {t.letterCount(length)}
            </span>{' '}
            {reward && (
              <span class="reward">
                {t.rewards[reward].replace(
                  '#',
                  t.figure({ bold: BOLD_DOOR_TIMES, lives: DOOR_LIVES, sweep: DOOR_SWEEPS, letter: 1 }[reward]),
                )}
              </span>
            )}
          </button>
        );
      })}
    </Answers>
  );
}
