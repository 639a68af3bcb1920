import { Problem } from '../modes/shared/problem';
import { type Content, contentAtHand, contentFor } from './content';
import { decide } from './decide';
import { faultOf, isPassing } from './faults';
import { firstDraft } from './moves';
import { defaults, settingsOf } from './settings';
import { type Action, type AppEvent, type AppState, type Change, type Fault, gameOf, isNew, screenOf } from './state';
import { changesIn, type Saved, savedOf } from './storage/saved';
import type { Records, Written } from './storage/saves';
import type { World } from './world';

export type Listener = (state: AppState, events: AppEvent[]) => void;

/** These may concern what this tab has not seen, so the storage is read first. All others answer at once. */
function readsFirst(action: Action): boolean {
  return action.type === 'clock'
    ? action.command === 'resume'
    : ['open', 'return', 'next', 'refresh', 'sign'].includes(action.type);
}

/** These are meant for the round on screen, and for no other that may have taken its slot. */
const FOR_THIS_ROUND: Action['type'][] = ['letter', 'move', 'own-move', 'draft', 'clock', 'elapse', 'end'];
/** When one of these succeeds, the player has moved on from whatever failed before. */
const MOVES_ON: Action['type'][] = ['open', 'return', 'next', 'settings'];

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

  /** Starts at `slot` if one is given, and else where the save left off. */
  static async load(world: World, slot?: string): Promise<App> {
    let fault: Fault | undefined;
    world.saves.onFault = (type) => {
      fault = { type };
    };
    const stored = await readSaved(world);
    const saved = { ...stored, activeSlot: slot ?? stored.activeSlot };
    const app = new App({ fault, ...saved, draft: firstDraft(gameOf(saved)), clockReadAt: undefined, reads: 0 }, world);
    await app.enqueue(() => app.run({ type: 'refresh' }));
    return app;
  }

  /** Actions take effect in the order given, even where one has to wait for something to load. */
  readonly dispatch = async (action: Action): Promise<void> => {
    await this.enqueue(async () => {
      const followed = readsFirst(action) ? await this.catchUp() : undefined;
      if (followed?.length && action.type === 'next') return followed;
      const time = await this.run({ type: 'elapse', uptime: this.world.uptime() });
      if (time) this.tell(time);
      const events = await this.run(action);
      return events?.length ? events : (followed ?? events);
    });
  };

  /**
   * Stores a change that is worked out from the storage itself, such as a list's or a back-up's. Nothing of it is
   * shown or kept unless it lands. Resolves to whether it did, and else `refusal` is shown.
   */
  edit(change: (state: AppState) => Promise<Records>, refusal: Fault = { type: 'notSaved' }): Promise<boolean> {
    return this.enqueue(async () => {
      const { saves } = this.world;
      const followed: AppEvent[] = [];
      let written: Written;
      do {
        followed.push(...(await this.catchUp()));
        written = await saves.write(await change(this.state), true);
      } while (written === 'stale');
      followed.push(...(await this.catchUp()));
      if (written === 'failed' && !saves.memoryOnly) throw new Problem(refusal.type, refusal.detail);
      if (isPassing(this.state.fault)) this.state = { ...this.state, fault: undefined };
      return followed;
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
    const writes = new Map([...changesIn(before, this.state), ...records]);
    if (writes.size > 0) this.watch({ action, before, written: this.world.saves.write(writes) });
    return events;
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
      this.state = { ...this.state, ...(await readSaved(this.world, this.state)), reads: this.state.reads + 1 };
      for (const entry of stale) await this.redo(entry);
      again = stale.length > 0;
    }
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
      draft: firstDraft(now),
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

async function readSaved(world: World, held?: Content): Promise<Saved & Content & { fault?: Fault }> {
  const saved = savedOf(await world.saves.load());
  const settings = settingsOf(saved.storedSettings, defaults(world.languages));
  try {
    return { ...saved, ...(await contentFor(settings, isNew(saved))) };
  } catch (error) {
    // The fault is told once, at the start. Later reads try again in silence.
    return { ...saved, ...(await contentAtHand(settings, held)), ...(!held && { fault: faultOf(error) }) };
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
