import { loadMessages } from '../content/messages';
import { loadPack } from '../content/packs';
import { isOver } from '../core/game';
import { undo } from '../core/teams';
import { type AnyGame, type Start, slotOf } from './games';
import { modeOf } from './modes';
import { editDraft, firstDraft, makeMove, typeLetter } from './moves';
import type { Settings } from './settings';
import { type Action, type AppState, type Change, gameOf, isPaused, isTimed } from './state';
import type { World } from './world';

const MENU = { place: 'menu', draft: undefined, clockReadAt: undefined };

/** What an action does. It changes nothing itself. */
export async function decide(state: AppState, action: Action, world: World): Promise<Change> {
  const game = gameOf(state);
  const playing = game && !isOver(game) && !isPaused(state) ? game : undefined;
  switch (action.type) {
    case 'open':
      return open(state, action.start, world);
    case 'return': {
      const held = gameOf({ ...state, place: action.slot });
      return held ? show(state, action.slot, held) : { set: MENU };
    }
    case 'next':
      if (!game || !isOver(game) || game.mode === 'match') return {};
      return game.mode === 'daily' ? open(state, game, world) : deal(state, game, state.place, world);
    case 'menu':
      return { set: MENU };
    case 'letter':
      return playing ? typeLetter(state, playing, action.key, world) : {};
    case 'move':
      return playing ? makeMove(state, playing, action.move, world) : {};
    case 'draft':
      return playing ? editDraft(state, playing, action.edit, world) : {};
    case 'clock':
      if (!isTimed(game) || action.command === 'tick') return {};
      if (action.command === 'pause') return { set: { clockReadAt: undefined }, events: [{ type: 'paused' }] };
      return { set: { clockReadAt: world.uptime() }, events: [{ type: 'opened' }] };
    case 'undo':
      return game?.mode === 'class' ? show(state, state.place, undo(game)) : {};
    case 'sign': {
      const score = state.scores[action.id];
      return score
        ? { set: { scores: { ...state.scores, [action.id]: { ...score, initials: action.initials } } } }
        : {};
    }
    case 'settings': {
      const settings = { ...state.settings, ...action.change };
      return { set: { settings, ...(await contentFor(settings, state)) } };
    }
    case 'put': {
      const { [action.slot]: _, ...others } = state.games;
      if (action.game) return { set: { games: { ...others, [action.slot]: action.game } } };
      return { set: { games: others, ...(state.place === action.slot && MENU) } };
    }
    case 'refresh':
      return {};
    case 'reload':
      return { set: game ? { draft: firstDraft(game) } : MENU };
    case 'fault':
      return { set: { fault: action.fault } };
  }
}

/** The words and messages that the settings call for, loading only those that `state` lacks. */
export async function contentFor(
  { language, locale }: Settings,
  state?: AppState,
): Promise<Pick<AppState, 'pack' | 'messages'>> {
  const [pack, messages] = await Promise.all([
    state?.settings.language === language ? state.pack : loadPack(language),
    state?.settings.locale === locale ? state.messages : loadMessages(locale),
  ]);
  return { pack, messages };
}

async function open(state: AppState, start: Start, world: World): Promise<Change> {
  const mode = modeOf(start);
  const slot = slotOf(start, state.settings.language);
  const held = state.games[slot];
  const resumes = held && (mode.resumes?.(held, start, state, world) ?? !isOver(held));
  return resumes ? show(state, slot, held) : deal(state, start, slot, world);
}

async function deal(state: AppState, start: Start, slot: string, world: World): Promise<Change> {
  const { game, seen = state.seen } = await modeOf(start).deal(start, state.games[slot], state, world);
  const { set, events } = show(state, slot, game);
  return { set: { ...set, seen, clockReadAt: isTimed(game) ? world.uptime() : undefined }, events };
}

/** A timed game that is only shown, not dealt, starts paused. */
function show({ games }: AppState, slot: string, game: AnyGame): Change {
  return {
    set: { place: slot, games: { ...games, [slot]: game }, draft: firstDraft(game), clockReadAt: undefined },
    events: [{ type: 'opened' }],
  };
}
