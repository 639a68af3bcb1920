import { decide } from './decide';
import { faultOf, isPassing } from './faults';
import { emptyDraft } from './moves';
import { Problem } from './problem';
import { readSaved, type Seat } from './read-saved';
import { endedBy } from './results';
import {
  type Action,
  type AppEvent,
  type AppState,
  type Change,
  canShow,
  type Fault,
  gameOf,
  modeIn,
  screenOf,
} from './state';
import type { Records } from './storage/envelope';
import { atHome, EPOCH, LISTS } from './storage/keys';
import { changesIn } from './storage/saved';
import type { Written } from './storage/saves';
import { contextOf, type World } from './world';

export type Listener = (state: AppState, events: AppEvent[]) => void;

/** These may concern what this tab has not seen, so the storage is read first. All others answer at once. */
function readsFirst(action: Action): boolean {
  return action.type === 'clock'
    ? action.command === 'resume'
    : ['open', 'return', 'next', 'refresh'].includes(action.type);
}

/** The mode that an action leads into, which may have to be loaded first. */
function modeFor(action: Action, state: AppState): string | undefined {
  if (action.type === 'open') return action.start.mode;
  if (action.type === 'return') return modeIn(state, action.slot);
  return undefined;
}

/** These are meant for the round on screen, and for no other that may have taken its slot. */
const FOR_THIS_ROUND: Action['type'][] = ['letter', 'move', 'own-move', 'draft', 'clock', 'elapse', 'end'];
/** When one of these succeeds, the player has moved on from whatever failed before. */
const MOVES_ON: Action['type'][] = ['open', 'return', 'next', 'settings', 'player'];

/** An action that has been shown, and whose write may still turn out to be stale. */
interface Pending {
  action: Action;
  before: AppState;
  written: Promise<Written>;
}

/**
 * Holds the state. An action changes it, is written, and is told to every listener. If another tab has written in the
 * meantime the write is refused, and the action is decided again on what is stored.
 */
export class App {
  private readonly listeners = new Set<Listener>();
  private queue: Promise<unknown> = Promise.resolve();
  private pending: Pending[] = [];

  private constructor(
    public state: AppState,
    readonly world: World,
  ) {
    world.saves.onFault = (type) => void this.dispatch({ type: 'fault', fault: { type } });
  }

  static async load(world: World, seat: Seat = {}): Promise<App> {
    let fault: Fault | undefined;
    world.saves.onFault = (type) => {
      fault = { type };
    };
    const read = await readSaved(world, seat);
    const state = { fault, edition: world.edition, ...read, draft: undefined, clockReadAt: undefined, reads: 0 };
    const shown = { ...state, activeSlot: canShow(state, state.activeSlot) ? state.activeSlot : 'menu' };
    const app = new App({ ...shown, draft: emptyDraft(gameOf(shown)) }, world);
    await app.enqueue(() => app.run({ type: 'refresh' }));
    void app.enqueue(() => app.tidy(true));
    return app;
  }

  /** Actions take effect in the order given, even where one has to wait for something to load. */
  readonly dispatch = async (action: Action): Promise<void> => {
    await this.enqueue(async () => {
      const mode = modeFor(action, this.state);
      const isNew = mode !== undefined && !this.state.features[mode];
      if (isNew) await this.world.modes.load([mode]);
      if (action.type === 'player') await this.seat(action.id);
      const followed = isNew || readsFirst(action) ? await this.catchUp() : undefined;
      if (followed?.length && action.type === 'next') return followed;
      const time = await this.run({ type: 'elapse', uptime: this.world.uptime() });
      if (time) this.tell(time);
      const events = await this.run(action);
      const told = events?.length ? events : (followed ?? events);
      if (told) this.tell(told);
      return this.tidy();
    });
  };

  /** Loads these modes, or else all, and checks their saved games. Resolves to whether that worked. */
  loadModes(names?: string[]): Promise<boolean> {
    return this.enqueue(async () => {
      await this.world.modes.load(names);
      return this.catchUp();
    });
  }

  /**
   * Stores a change that is worked out from the storage itself, such as a list's or a back-up's. Its keys have their
   * players' homes. Nothing of it is shown or kept unless it lands. Resolves to whether it did, and else `refusal` is shown.
   */
  edit(change: (state: AppState) => Promise<Records>, refusal: Fault = { type: 'notSaved' }): Promise<boolean> {
    return this.enqueue(async () => {
      const { saves } = this.world;
      const followed: AppEvent[] = [];
      let written: Written;
      do {
        followed.push(...(await this.catchUp()));
        written = await saves.write(this.withEpoch(await change(this.state)), true);
      } while (written === 'stale');
      const { type, detail }: Fault = saves.memoryOnly ? { type: 'noAnswer' } : refusal;
      followed.push(...(await this.catchUp()));
      if (written === 'failed') throw new Problem(type, detail);
      if (isPassing(this.state.fault)) this.state = { ...this.state, fault: undefined };
      this.tell(followed);
      return this.tidy();
    });
  }

  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Resolves, once nothing is left to write, to whether the storage holds everything. */
  async saved(): Promise<boolean> {
    for (let last: unknown; last !== this.queue; ) {
      last = this.queue;
      await last;
      await Promise.all(this.pending.map(({ written }) => written));
    }
    return this.world.saves.complete;
  }

  /** `work` gives the events to tell, or nothing if it changed nothing. Resolves to whether it ran without a fault. */
  private enqueue(work: () => Promise<AppEvent[] | undefined>): Promise<boolean> {
    const done = this.queue.then(work).then(
      (events) => {
        if (events) this.tell(events);
        return true;
      },
      (error) => {
        this.state = { ...this.state, fault: faultOf(error) };
        this.tell([]);
        return false;
      },
    );
    this.queue = done.catch(() => {});
    return done;
  }

  private tell(events: AppEvent[]): void {
    for (const listener of this.listeners) listener(this.state, events);
  }

  private async run(action: Action): Promise<AppEvent[] | undefined> {
    const change = await decide(this.state, action, this.world);
    const mended = MOVES_ON.includes(action.type) && isPassing(this.state.fault);
    return this.apply(action, mended ? { ...change, set: { ...change.set, fault: undefined } } : change);
  }

  private apply(action: Action, { set, records = new Map(), events = [] }: Change): AppEvent[] | undefined {
    if (!set && events.length === 0) return undefined;
    const before = this.state;
    this.state = { ...before, ...set };
    const writes = new Map([...changesIn(before, this.state), ...endedBy(before, this.state), ...records]);
    if (writes.size > 0)
      this.watch({ action, before, written: this.world.saves.write(this.withEpoch(atHome(before.player.id, writes))) });
    return events;
  }

  private withEpoch(writes: Records): Records {
    const changesList = [...writes.keys()].some((key) => key.startsWith(LISTS));
    return changesList ? new Map(writes).set(EPOCH, this.world.newId()) : writes;
  }

  /** What fails here is tried again after the next action, so the player is not told. */
  private async tidy(anywhere = false): Promise<AppEvent[] | undefined> {
    const { state, world } = this;
    const onScreen = modeIn(state);
    const untidy = state.cards.filter(
      ({ name, isUntidy }) => (anywhere || (onScreen ?? name) === name) && isUntidy?.(contextOf(state, world)),
    );
    if (untidy.length === 0 || world.saves.memoryOnly) return undefined;
    try {
      await world.modes.load(untidy.map(({ name }) => name));
      const followed = world.modes.features === state.features ? [] : await this.catchUp();
      await this.run({ type: 'tidy' });
      return followed;
    } catch {
      return undefined;
    }
  }

  /** The moves of the player who leaves are settled first, because one that is stale is decided again as hers. */
  private async seat(player: string): Promise<void> {
    if (this.pending.length > 0) await this.catchUp();
    const read = await readSaved(this.world, { player, slot: 'menu' }, this.state);
    this.state = { ...this.state, ...read, draft: undefined, clockReadAt: undefined, reads: this.state.reads + 1 };
  }

  private watch(entry: Pending): void {
    this.pending.push(entry);
    void entry.written.then((written) => {
      if (written === 'saved') {
        this.pending = this.pending.filter((other) => other !== entry);
        if (this.state.fault?.type === 'storage') void this.dispatch({ type: 'fault', fault: undefined });
      } else if (!this.world.saves.memoryOnly) void this.dispatch({ type: 'refresh' });
    });
  }

  /** Takes in what is stored, and decides again each action whose write was stale. Tells if the game on screen moved. */
  private async catchUp(): Promise<AppEvent[]> {
    const shown = this.state;
    for (let again = true; again; ) {
      const waiting = this.pending.splice(0);
      const outcomes = await Promise.all(waiting.map(({ written }) => written));
      const stale = waiting.filter((_, index) => outcomes[index] === 'stale');
      this.state = {
        ...this.state,
        ...(await readSaved(this.world, { player: shown.player.id, slot: shown.activeSlot }, this.state)),
        reads: this.state.reads + 1,
      };
      // She has been removed, and nobody else must make her moves.
      if (this.state.player.id !== shown.player.id)
        return (await this.run({ type: 'player', id: this.state.player.id })) ?? [];
      for (const entry of stale) await this.redo(entry);
      again = stale.length > 0;
    }
    if (this.state.fault?.type === 'storage' && this.world.saves.complete)
      this.state = { ...this.state, fault: undefined };
    const { draft, clockReadAt } = shown;
    const was = gameOf(shown);
    const activeSlot = screenOf(shown) === 'menu' ? 'menu' : shown.activeSlot;
    this.state = { ...this.state, activeSlot, draft, clockReadAt };
    const now = gameOf(this.state);
    if (sameGame(was, now)) return [];
    // A clock runs in one tab at a time, so it stops in the one that follows.
    this.state = {
      ...this.state,
      activeSlot: now ? activeSlot : 'menu',
      draft: emptyDraft(now),
      clockReadAt: undefined,
    };
    return [{ type: 'followed' }];
  }

  private async redo({ action, before }: Pending): Promise<void> {
    const { activeSlot, draft, clockReadAt } = before;
    this.state = { ...this.state, activeSlot, draft, clockReadAt };
    if (FOR_THIS_ROUND.includes(action.type) && gameOf(before)?.id !== gameOf(this.state)?.id) return;
    await this.run(action);
  }
}

/** Checking a game puts its fields in the order of its schema, so they are compared in the order of their names. */
function sameGame(a: object | undefined, b: object | undefined): boolean {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([x], [y]) => (x < y ? -1 : 1)))
      : value;
  return JSON.stringify(a, sorted) === JSON.stringify(b, sorted);
}
