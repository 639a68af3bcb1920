import type { Messages } from '../../content/messages/en';
import { capital } from '../../core/alphabet';
import type { View } from '../../core/view';
import { OUTLINES } from '../../pictures/parts';
import { appliedAfter } from '../../pictures/stages';
import { modeOf } from '../loader';
import { nameOf } from '../players';
import { type AppEvent, type AppState, gameOf } from '../state';
import { type Frame, stagesIn } from './frame';
import { headline, livesLeft, spokenPattern } from './wording';

/** One short sentence or three for a screen reader: what happened, the pattern, the lives left. */
export function announcement(state: AppState, frame: Frame, events: AppEvent[]): string | undefined {
  const game = gameOf(state);
  const [event] = events;
  if (!event) return undefined;
  if (event.type === 'player') return state.messages.nowPlaying(nameOf(state.player, state.messages));
  if (!game || !frame.round) return frame.said;
  const t = state.messages;
  const { view, language, paused, clock, points, spokenClue: clue, said = {}, barred } = frame.round;
  if (paused) return t.paused;
  if (view.outcome !== 'playing') {
    const ending = [headline(t, frame), t.wordWas(view.pattern), points && t.score(points), said.closing];
    return ending.filter(Boolean).join(' ');
  }
  if (frame.round.typed)
    return event.type === 'shown' || event.type === 'followed'
      ? [said.opening, clue && `${clue}.`].filter(Boolean).join(' ')
      : undefined;
  const pattern = `${spokenPattern(t, frame.tiles)}.`;
  const barring = barred?.length && t.barredKeys(barred.map((key) => capital(language, key)).join(' '));
  const standing = `${pattern} ${[livesLeft(t, game, view), barring, said.turn].filter(Boolean).join(' ')}`;
  switch (event.type) {
    case 'hit':
    case 'hinted':
    case 'opened':
      return `${t.hit(capital(language, event.key), event.positions.length)} ${standing}`;
    case 'miss':
      return `${t.miss(capital(language, event.key))} ${latestPart(t, frame, view)}. ${standing}`;
    case 'repeat':
    case 'wrong-word':
      return `${feedback(state, events)} ${standing}`;
    case 'drafted':
      return state.draft?.length === 0 ? `${t.fillBlanks} ${pattern}` : pattern;
    case 'shown':
    case 'followed':
      return [
        said.opening,
        frame.round.title && !said.turn && `${frame.round.title}.`,
        frame.round.category && `${frame.round.category}.`,
        clue && `${clue}.`,
        standing,
        clock && t.secondsLeft(Math.ceil(clock.remainingMs / 1000)),
      ]
        .filter(Boolean)
        .join(' ');

    case 'clue':
      // Where the clue has cost a life, she must hear what is left.
      return events.length > 1 ? `${clue}. ${standing}` : clue;
    case 'ruled-out':
    case 'life-given':
      return modeOf(state, game).announce?.(game, event, t);
    case 'hurry':
      return clock && Math.ceil(clock.remainingMs / 1000) === 10 ? t.secondsLeft(10) : undefined;
    default:
      return feedback(state, events);
  }
}

/** What the picture and the keys do not show by themselves, such as why a guess was refused. */
export function feedback(state: AppState, [event]: AppEvent[]): string | undefined {
  const t = state.messages;
  const tried = (key: string): string => t.tried(capital(gameOf(state)?.round.alphabet.language ?? '', key));
  switch (event?.type) {
    case 'refused':
      // No move of a player's can be untrue.
      if (event.reason === 'untrue') return undefined;
      return event.key ? tried(event.key) : t.refusals[event.reason];
    case 'repeat':
      return tried(event.key);
    case 'wrong-word':
      return t.wrongWord;
    case 'unfinished':
      return t.fillBlanks;
    default:
      return undefined;
  }
}

function latestPart(t: Messages, frame: Frame, view: View): string {
  const stages = stagesIn(frame);
  const [part = -1] = stages.pieces[appliedAfter(stages, view.allowance - view.lives) - 1] ?? [];
  const [name] = OUTLINES[frame.picture].parts[part] ?? [];
  return name ? t.parts[name] : '';
}
