import type { RuleSet } from '../core/rules';
import type { View } from '../core/view';
import { gallows } from './gallows';

/** How a rule set looks in text. */
export interface Style {
  /** Stands for a hidden letter. */
  blank: string;
  /** Takes input as typed: no capitals, and no spaces around it. */
  exact: boolean;
  beforeGuess(view: View): string[];
  atLoss(view: View): string[];
}

const HANGED = 'You are hanged!';

const GAME_OVER = [
  ' ###   ###  #   # #####    ###  #   # ##### ####',
  '#     #   # ## ## #       #   # #   # #     #   #',
  '#  ## ##### # # # ####    #   # #   # ####  ####',
  '#   # #   # #   # #       #   #  # #  #     #  #',
  ' ###  #   # #   # #####    ###    #   ##### #   #',
];

const drawing = ({ allowance, lives }: View): string[] => gallows(allowance, allowance - lives);
const answer = ({ pattern }: View): string => `The word was: ${pattern}`;

export const STYLES: Record<RuleSet, Style> = {
  classic: {
    blank: '*',
    exact: false,
    beforeGuess: drawing,
    atLoss: (view) => [HANGED, '', ...drawing(view), '', ...GAME_OVER, '', `Game Over. ${answer(view)}`],
  },
  animals: {
    blank: '_',
    exact: false,
    beforeGuess: ({ lives }) => [`Turns left: ${lives}`],
    atLoss: (view) => [HANGED, answer(view)],
  },
  coder: { blank: '-', exact: true, beforeGuess: () => [], atLoss: () => [HANGED] },
};
