import { characters, keyOf, tidy } from '../core/alphabet';
import { type Move, play, type Round, type RoundEvent } from '../core/round';
import { type View, viewOf } from '../core/view';
import { say } from './output';
import type { Ask } from './prompt';
import type { Style } from './styles';

const MENU = 'Type "play" to play the game, "exit" to quit: ';
const NO_SUCH_LETTER = 'No such letter in the word';

export interface Puzzle {
  round: Round;
  /** Told once the round is over. */
  note?: string;
}

/** Plays rounds until the player leaves or the input ends. */
export async function converse(ask: Ask, style: Style, nextRound: () => Puzzle): Promise<void> {
  say('H A N G M A N');
  for (;;) {
    const line = await ask(MENU);
    const choice = style.exact ? line : line?.trim().toLowerCase();
    if (choice === undefined || choice === 'exit') return;
    if (choice !== 'play') continue;
    const { round: start, note } = nextRound();
    const round = await playOut(ask, style, start);
    if (!round) return;
    say(...(note ? [`Note: ${note}`] : []), ...ending(round, style), '');
  }
}

/** Gives the finished round, or nothing if the input ends first. */
async function playOut(ask: Ask, style: Style, start: Round): Promise<Round | undefined> {
  const { oneShot, reveal } = start.rules;
  let round = start;
  for (let view = viewOf(round); view.outcome === 'playing'; view = viewOf(round)) {
    const mask = maskOf(view, style);
    say('', ...style.beforeGuess(view), ...(oneShot ? [] : [mask]));
    const line = await ask(oneShot ? `Guess the word${reveal ? ` ${mask}` : ''}: ` : 'Input a letter: ');
    if (line === undefined) return undefined;
    const fault = oneShot ? undefined : typingFault(line, round, style);
    if (fault) {
      say(fault);
      continue;
    }
    const move: Move = oneShot ? { type: 'solve', text: line } : { type: 'guess', key: line };
    const played = play(round, move);
    say(...played.events.flatMap((event) => replyTo(event, move)));
    round = played.round;
  }
  return round;
}

function maskOf({ tiles }: View, { blank }: Style): string {
  return tiles.map((tile) => tile.character || blank).join('');
}

function typingFault(line: string, { alphabet }: Round, { exact }: Style): string | undefined {
  const typed = exact ? line.normalize('NFC') : tidy(line);
  if (characters(typed).length !== 1) return 'You should input a single letter';
  if (!exact) return undefined;
  // Any key of the round passes, or an own word such as niño could not be won.
  const plain = /^\P{M}$/u.test(typed) && typed === typed.toLowerCase() && keyOf(alphabet, typed);
  return plain ? undefined : 'It is not an ASCII lowercase letter';
}

function replyTo(event: RoundEvent, move: Move): string[] {
  switch (event.type) {
    case 'miss':
      return [NO_SUCH_LETTER];
    case 'repeat':
      return [event.inWord ? 'No improvements' : NO_SUCH_LETTER];
    case 'refused':
      if (event.reason === 'repeat') return ['You already typed this letter'];
      return [
        move.type === 'solve' ? 'You should input a word in this alphabet' : 'It is not a letter of this alphabet',
      ];
    default:
      return [];
  }
}

function ending(round: Round, style: Style): string[] {
  const view = viewOf(round);
  if (!view.score) return style.atLoss(view);
  const guessed = round.rules.oneShot ? [] : [`You guessed the word ${view.pattern}!`];
  return [...guessed, 'You survived!', `Score: ${view.score.total}`];
}
