import './round.css';
import type { JSX } from 'preact';
import { gameOf } from '../../app/state';
import { isWon } from '../../core/game';
import { useUi } from '../../ui/context';
import { Button } from '../../ui/kit/Button';
import type { PageParts } from '../../ui/parts';
import { Perch } from '../shared/Perch';
import { ChallengeDialog, openLink } from './Challenge';
import { Doors } from './Doors';
import { Ending } from './Ending';
import type { RunGame } from './game';
import { Hud } from './Hud';
import type { RunMessages } from './messages/en';
import { beatOf } from './PaymentSum';
import { paymentFor, solveGuess } from './pay';
import { twistAt } from './road';
import { fateOf, ledgerIn, livesAfter, termsOf, wrongSolveCost } from './rules';
import { Stall } from './Stall';
import { Starters } from './Starters';
import { standingIn, tipFor } from './view';

/** One line: the bet while she types a word, or else a tip, the crow's twist, or in the first word the news of that. */
function AboveClue({ game }: { game: RunGame }): JSX.Element | null {
  const { state, t } = useUi<RunMessages>();
  const [ledger, twist, land] = [ledgerIn(game), twistAt(game.run.plan, game.step), standingIn(game)];
  const { total } = paymentFor(solveGuess(ledger.soFar), ledger.soFar, termsOf(game));
  const tip = tipFor(game, ledger, t);
  if (state.draft) return <p class="rule bet">{t.bet(t.figure(total), wrongSolveCost(game))}</p>;
  if (tip)
    return (
      <p key={tip} class="rule tip">
        {tip}
      </p>
    );
  if (ledger.soFar.clued && game.run.belt.length > 0 && !twist)
    return <p class="rule news">{t.afterClue(t.figure(total))}</p>;
  if (twist) return <p class="rule">{t.twists[twist]}</p>;
  return game.step === 0 ? <p class="rule news">{t.crowsWord(t.twists[land.twist])}</p> : null;
}

function Summary({ game }: { game: RunGame }): JSX.Element | null {
  const { t } = useUi<RunMessages>();
  const { payments, points, soFar } = ledgerIn(game);
  const back = fateOf(game) === 'on' ? livesAfter(game) - soFar.lives : 0;
  const last = payments.at(-1);
  if (!last || !isWon(game)) return null;
  return (
    <>
      <p class="points paid" style={beatOf(last.parts.length + 1)}>
        +{t.figure(points)}
      </p>
      {back > 0 && (
        <p role="img" class="bad" aria-label={t.livesBack(back)}>
          +{back} ♥
        </p>
      )}
    </>
  );
}

function Actions({ game }: { game: RunGame }): JSX.Element {
  const { t, dispatch } = useUi<RunMessages>();
  return (
    <Button kind="main" takesFocus onClick={() => dispatch({ type: 'next' })}>
      {fateOf(game) === 'on' ? t.toStall : t.continue}
    </Button>
  );
}

function Screen(): JSX.Element | null {
  const game = gameOf(useUi().state) as RunGame | undefined;
  const Interlude = game?.interlude && { stall: Stall, doors: Doors, ending: Ending }[game.interlude];
  return Interlude ? <Interlude key={game.id} game={game} /> : null;
}

export const page: PageParts<RunGame> = {
  Dialog: ChallengeDialog,
  openLink,
  Starters,
  Screen,
  OverPicture: Hud,
  AboveClue,
  OverKeys: Perch,
  Summary,
  Actions,
};
