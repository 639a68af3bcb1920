import type { Messages } from '../content/messages/en';
import { capital } from '../core/alphabet';
import type { View } from '../core/view';
import { PICTURES } from '../pictures';
import { appliedAfter, deal } from '../pictures/deal';
import type { Face, Frame } from './frame';
import { type GameEvent, gameOf, type State } from './state';

/** One short sentence or three for a screen reader: what happened, the pattern, the lives left. */
export function announcement(state: State, frame: Frame, events: GameEvent[]): string | undefined {
  const game = gameOf(state);
  const [event] = events;
  if (!game || !frame.round || !event) return undefined;
  const t = state.messages;
  const { view, language } = frame.round;
  if (view.outcome !== 'playing') {
    const ending = [t[view.outcome], t.wordWas(view.pattern), view.score && t.score(view.score.total)];
    return ending.filter(Boolean).join(' ');
  }
  const pattern = `${frame.faces.map((face) => spoken(t, face)).join(', ')}.`;
  const standing = `${pattern} ${t.livesLeft(view.lives)}`;
  switch (event.type) {
    case 'hit':
    case 'hinted':
      return `${t.hit(capital(language, event.key), event.positions.length)} ${standing}`;
    case 'miss':
      return `${t.miss(capital(language, event.key))} ${latestPart(t, frame, view)}. ${standing}`;
    case 'repeat':
    case 'wrong-word':
      return `${note(state, events)} ${standing}`;
    case 'drafted':
      return state.draft?.length === 0 ? `${t.fillBlanks} ${pattern}` : pattern;
    case 'opened':
      return standing;
    default:
      return note(state, events);
  }
}

/** What the picture and the keys do not show by themselves, such as why a guess was refused. */
export function note(state: State, [event]: GameEvent[]): string | undefined {
  const t = state.messages;
  const tried = (key: string): string => t.tried(capital(gameOf(state)?.round.alphabet.language ?? '', key));
  switch (event?.type) {
    case 'refused':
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

export function spoken(t: Messages, { text }: Face): string {
  return text === ' ' ? t.space : text || t.blank;
}

export function categoryName(t: Messages, category: string): string {
  return Object.hasOwn(t.categories, category) ? t.categories[category as keyof Messages['categories']] : category;
}

function latestPart(t: Messages, frame: Frame, view: View): string {
  const picture = PICTURES[frame.picture];
  const dealt = deal(picture, view.allowance);
  const piece = dealt.pieces[appliedAfter(dealt, view.allowance - view.lives) - 1];
  const stroke = piece && picture.strokes[piece.stroke];
  return stroke ? t.parts[stroke.name] : '';
}
