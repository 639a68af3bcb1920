import './interludes.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { useUi } from '../../ui/context';
import type { RunGame } from './game';
import type { RunMessages } from './messages/en';
import { isCrowsWord } from './road';
import { livesAfter, totalOf } from './rules';
import { standingIn, stepShown } from './view';

/** A question with its answers in a row, and what lies ahead. The row has the focus, so a stray Enter chooses nothing. */
export function Answers({
  game,
  title,
  children,
  more,
}: {
  game: RunGame;
  title: string;
  children: ComponentChildren;
  more?: ComponentChildren;
}): JSX.Element {
  const { t } = useUi<RunMessages>();
  const id = useId();
  const isNext = isCrowsWord(stepShown(game));
  const rule = t.twists[standingIn(game).twist];
  return (
    <div class="interlude">
      <h2 id={id}>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a digit or an arrow chooses with the focus here */}
      <div class="choices" role="toolbar" tabIndex={0} data-main aria-labelledby={id} onKeyDown={choose}>
        {children}
      </div>
      <p class={isNext ? 'rule' : 'rule news'}>{isNext && game.interlude === 'doors' ? rule : t.crowsWord(rule)}</p>
      <div class="standing-by">
        <p>
          {t.livesLeft(livesAfter(game))} {t.score(totalOf(game.run.past))}{' '}
          {game.toBeat !== undefined && t.toBeat(t.figure(game.toBeat))}
        </p>
        {more}
      </div>
    </div>
  );
}

/** A digit presses that answer, and the arrows move among them. */
function choose(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  const pressed =
    /^[1-9]$/.test(event.key) && !event.ctrlKey && !event.altKey && !event.metaKey
      ? buttons[Number(event.key) - 1]
      : undefined;
  const focused = { ArrowRight: buttons[(from + 1) % buttons.length], ArrowLeft: buttons.at(Math.max(from, 0) - 1) }[
    event.key
  ];
  if (!pressed && !focused) return;
  // This also keeps the digit from going on to be a guess in the word that it opens.
  event.preventDefault();
  if (!event.repeat) pressed?.click();
  focused?.focus();
}
