import { isOver } from '../core/game';
import { type AnyGame, modeOf, nextStart, type Start } from '../modes';
import { mapIn } from '../modes/maps';
import { contentAtHand, contentFor } from './content';
import { editDraft, firstDraft, makeMove, ownMove, passTime, typeLetter } from './moves';
import { defaults, type SettingsChange, settingsOf, withChange } from './settings';
import { type Action, type AppState, type Change, gameOf, isNew, isPaused, isTimed, slotFor } from './state';
import { findList } from './storage/lists';
import { LISTS } from './storage/records';
import { contextOf, type World } from './world';

const MENU = { activeSlot: 'menu', draft: undefined, clockReadAt: undefined };

/** What an action does. It changes nothing itself, so it can be asked again on newer data. */
export async function decide(state: AppState, action: Action, world: World): Promise<Change> {
  const game = gameOf(state);
  const playing = game && !isOver(game) && !isPaused(state) ? game : undefined;
  switch (action.type) {
    case 'open':
      return open(state, action.start, world);
    case 'return': {
      const held = gameOf({ ...state, activeSlot: action.slot });
      if (mapIn(action.slot)) return { set: { ...MENU, activeSlot: action.slot }, events: [{ type: 'opened' }] };
      if (!held) return { set: MENU };
      return hasExpired(state, held, world) ? open(state, nextStart(held), world) : show(action.slot, held);
    }
    case 'next':
      return game && isOver(game) ? open(state, nextStart(game), world) : {};
    case 'refresh':
      return game && hasExpired(state, game, world) ? open(state, nextStart(game), world) : {};
    case 'menu':
      return { set: MENU };
    case 'end': {
      const { [state.activeSlot]: _, ...games } = state.games;
      return { set: { ...MENU, games } };
    }
    case 'letter':
      return playing ? typeLetter(state, playing, action.key, world) : {};
    case 'move':
      return playing ? makeMove(state, playing, action.move, world) : {};
    case 'own-move':
      return game && !isPaused(state) ? ownMove(state, game, action.move, world) : {};
    case 'draft':
      return playing ? editDraft(state, playing, action, world) : {};
    case 'clock':
      if (!isTimed(game) || action.command === 'tick') return {};
      if (action.command === 'pause') return { set: { clockReadAt: undefined }, events: [{ type: 'paused' }] };
      return { set: { clockReadAt: world.uptime() }, events: [{ type: 'opened' }] };
    case 'elapse':
      return passTime(state, action.uptime, world);
    case 'receive': {
      const { list } = action;
      return (await findList(world.saves, list.id)) ? {} : { set: {}, records: new Map([[LISTS + list.id, list]]) };
    }
    case 'receipt':
      return { set: { ...MENU, receipt: action.receipt } };
    case 'sign': {
      const score = state.scores[action.id];
      return score
        ? { set: { scores: { ...state.scores, [action.id]: { ...score, initials: action.initials } } } }
        : {};
    }
    case 'settings':
      return changeSettings(state, action.change, world);
    case 'fault':
      return { set: { fault: action.fault } };
  }
}

function hasExpired(state: AppState, game: AnyGame, world: World): boolean {
  return modeOf(game).expired(game, contextOf(state, world));
}

async function changeSettings(state: AppState, change: SettingsChange, world: World): Promise<Change> {
  const fallback = defaults(world.languages);
  const storedSettings = withChange(state.storedSettings, change, fallback);
  const settings = settingsOf(storedSettings, fallback);
  // Only a change of language waits for one to load, or fails if it cannot.
  const content = await (change.language || change.locale
    ? contentFor(settings, isNew(state))
    : contentAtHand(settings, state));
  return { set: { storedSettings, ...content } };
}

async function open(state: AppState, start: Start, world: World): Promise<Change> {
  const [mode, slot, context] = [modeOf(start), slotFor(state, start), contextOf(state, world)];
  const held = state.games[slot];
  if (held && mode.resumes(held, start, context)) return show(slot, held);
  const { game, seen } = await mode.deal(start, held, context);
  const { set, events } = show(slot, game);
  const dealt = { games: { ...state.games, [slot]: game }, seen: { ...state.seen, ...seen } };
  return { set: { ...set, ...dealt, clockReadAt: isTimed(game) ? world.uptime() : undefined }, events };
}

/** A timed game that is only shown, not dealt, starts paused. */
function show(slot: string, game: AnyGame): Change {
  return {
    set: { activeSlot: slot, receipt: undefined, draft: firstDraft(game), clockReadAt: undefined },
    events: [{ type: 'opened' }],
  };
}
