import type { Messages } from '../../content/messages/en';
import type { View } from '../../core/view';
import type { ModeView } from '../mode';
import { type StreakGame, streakSoFar } from './streak';

export function streakView(game: StreakGame, { combo }: View, t: Messages): ModeView {
  const { points, wins } = streakSoFar(game);
  return { points, combo, stakes: wins > 0 ? t.endsStreak(wins) : undefined };
}
