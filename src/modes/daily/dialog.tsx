import type { JSX } from 'preact';
import { viewOf } from '../../core/view';
import { useUi } from '../../ui/context';
import { Copyable, gameAddress, LocalAddressWarning } from '../../ui/kit/Copyable';
import { Dialog } from '../../ui/kit/Dialog';
import { dateOf } from '../shared/days';
import type { DailyMessages } from './messages/en';
import { type DailyGame, numberOf, trailOf } from './rules';

/** The result as text to pass on. It holds no letter of the word. */
export function ResultDialog({ game, onClose }: { game: DailyGame; onClose: () => void }): JSX.Element {
  const { t } = useUi<DailyMessages>();
  const view = viewOf(game.round);
  const trail = trailOf(game.round).map((hit) => (hit ? '🟩' : '❌'));
  const result = [
    `Hangman #${numberOf(game.day)} ${dateOf(game.day)} (${game.round.alphabet.language})`,
    `${trail.join('')} ${view.outcome === 'won' ? `🎉 ${view.lives}/${view.allowance} ❤️` : '💔'}`,
    gameAddress(),
  ];
  return (
    <Dialog title={t.daily} onClose={onClose}>
      <LocalAddressWarning />
      <Copyable label={t.share} text={result.join('\n')} />
    </Dialog>
  );
}
