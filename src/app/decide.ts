import { isOver } from '../core/game';
import { contentAtHand, contentFor } from './content';
import type { AnyGame, Start } from './contract';
import { modeOf } from './loader';
import { editDraft, emptyDraft, makeMove, ownMove, passTime, typeLetter } from './moves';
import { profileRecord } from './players';
import { defaults, type SettingsChange, settingsOf, withChange } from './settings';
import {
  type Action,
  type AppState,
  type Change,
  canShow,
  gameOf,
  isNew,
  isPaused,
  isTimed,
  nextStart,
  slotFor,
} from './state';
import type { Records } from './storage/envelope';
import { ACTIVE_SLOT, LISTS } from './storage/keys';
import { findList } from './storage/lists';
import { contextOf, type World } from './world';

const MENU = { activeSlot: 'menu', draft: undefined, clockReadAt: undefined, dialog: undefined };

/** What an action does. It changes nothing itself, so it can be asked again on newer data. */
export async function decide(state: AppState, action: Action, world: World): Promise<Change> {
  const game = gameOf(state);
  const playing = game && !isOver(game) && !isPaused(state) ? game : undefined;
  switch (action.type) {
    case 'open':
      return open(state, action.start, world);
    case 'return': {
      const held = gameOf({ ...state, activeSlot: action.slot });
      if (!canShow(state, action.slot)) return { set: MENU };
      return held && hasExpired(state, held, world)
        ? open(state, nextStart(state, held), world)
        : show(action.slot, held);
    }
    case 'next':
      return game && isOver(game) ? open(state, nextStart(state, game), world) : {};
    case 'refresh':
      return game && hasExpired(state, game, world) ? open(state, nextStart(state, game), world) : {};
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
      if (!isTimed(state, game) || action.command === 'tick') return {};
      if (action.command === 'pause') return { set: { clockReadAt: undefined }, events: [{ type: 'paused' }] };
      return { set: { clockReadAt: world.uptime() }, events: [{ type: 'shown' }] };
    case 'elapse':
      return passTime(state, action.uptime, world);
    case 'receive': {
      const { list, records = [] } = action;
      return (await findList(world.saves, list.id))
        ? {}
        : { set: {}, records: new Map([[LISTS + list.id, list], ...records]) };
    }
    case 'dialog':
      return { set: action.dialog ? { ...MENU, dialog: action.dialog } : { dialog: undefined } };
    case 'player': {
      const turn = Math.max(...state.players.map((player) => player.turn)) + 1;
      const records: Records = new Map([[ACTIVE_SLOT, 'menu']]);
      // A profile that could not be read must not be written over.
      if (!world.saves.memoryOnly) records.set(...profileRecord({ ...state.player, turn }));
      return { set: MENU, records, events: [{ type: 'player' }] };
    }
    case 'tidy':
      return tidy(state, world);
    case 'link':
      return { set: { link: action.link } };
    case 'settings':
      return changeSettings(state, action.change, world);
    case 'fault':
      return { set: { fault: action.fault } };
  }
}

function hasExpired(state: AppState, game: AnyGame, world: World): boolean {
  return Boolean(modeOf(state, game).expired?.(game, contextOf(state, world)));
}

async function tidy(state: AppState, world: World): Promise<Change> {
  let [{ progress }, records]: [Pick<AppState, 'progress'>, Records] = [state, new Map()];
  for (const { name, isUntidy } of state.cards) {
    const context = contextOf({ ...state, progress }, world);
    const done = isUntidy?.(context) && (await state.features[name]?.mode.tidy?.(context));
    if (done) [progress, records] = [done.progress, new Map([...records, ...done.records])];
  }
  return { set: { progress }, records };
}

async function changeSettings(state: AppState, change: SettingsChange, world: World): Promise<Change> {
  const fallback = defaults(world.languages, world.edition);
  const storedSettings = withChange(state.storedSettings, change, fallback);
  const settings = settingsOf(storedSettings, fallback);
  // Only a change of language waits for one to load, or fails if it cannot.
  const content = await (change.language || change.locale
    ? contentFor(settings, isNew(state), state)
    : contentAtHand(settings, state, state));
  return { set: { storedSettings, ...content } };
}

async function open(state: AppState, start: Start, world: World): Promise<Change> {
  const [mode, slot, context] = [modeOf(state, start), slotFor(state, start), contextOf(state, world)];
  const held = state.games[slot];
  if (held && mode.resumes(held, start, context)) return show(slot, held);
  const { game, seen } = await mode.deal(start, held, context);
  const { set, events } = show(slot, game);
  const dealt = { games: { ...state.games, [slot]: game }, seen: { ...state.seen, ...seen } };
  return { set: { ...set, ...dealt, clockReadAt: isTimed(state, game) ? world.uptime() : undefined }, events };
}

/** A timed game that is only shown, not dealt, starts paused. */
function show(slot: string, game: AnyGame | undefined): Change {
  return {
    set: { ...MENU, activeSlot: slot, draft: emptyDraft(game) },
    events: [{ type: 'shown' }],
  };
}
