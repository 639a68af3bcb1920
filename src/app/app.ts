import { contentFor, decide } from './decide';
import { firstDraft, passTime } from './moves';
import { defaults } from './settings';
import { type Action, type AppState, type Change, type Fault, type GameEvent, gameOf } from './state';
import { changesIn, loadSaved } from './storage/saved';
import type { World } from './world';

export type Listener = (state: AppState, events: GameEvent[]) => void;

/** Holds the screen and the game. An action changes the state, which is saved and then told to every listener. */
export class App {
  private readonly listeners = new Set<Listener>();
  private queue = Promise.resolve();
  private saving = Promise.resolve(true);

  private constructor(
    public state: AppState,
    readonly world: World,
  ) {
    world.saves.onFault = (fault) => void this.dispatch({ type: 'fault', fault });
  }

  /** Starts at `place` if one is given, and else where the save left off. */
  static async load(world: World, place?: string): Promise<App> {
    let fault: Fault | undefined;
    world.saves.onFault = (found) => {
      fault = found;
    };
    const kept = await loadSaved(world.saves, defaults(world.languages));
    kept.place = place ?? kept.place;
    const content = await contentFor(kept.settings).catch(() => {
      // English came with the page, so there is always something to play.
      fault = 'loading';
      kept.settings = { ...kept.settings, language: 'en', locale: 'en' };
      return contentFor(kept.settings);
    });
    return new App({ ...kept, ...content, draft: firstDraft(gameOf(kept)), clockReadAt: undefined, fault }, world);
  }

  /** Actions take effect in the order given, even where one has to wait for something to load. */
  readonly dispatch = (action: Action): Promise<void> => {
    const done = this.queue.then(async () => {
      this.apply(passTime(this.state, this.world));
      this.apply(await this.attempt(action));
    });
    this.queue = done.catch(() => {});
    return done;
  };

  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Resolves, once the latest change has been written, to whether the storage took it. */
  saved(): Promise<boolean> {
    return this.queue.then(() => this.saving);
  }

  private async attempt(action: Action): Promise<Change> {
    try {
      if (action.type === 'open' || action.type === 'reload') await this.catchUp(action.type === 'reload');
      const overtaken = await this.overtaken(action);
      return await decide(this.state, overtaken ? { type: 'return', slot: this.state.place } : action, this.world);
    } catch (error) {
      console.warn(error);
      return { set: { fault: 'loading' } };
    }
  }

  /**
   * Whether another tab has played on in the game on screen. A tab looks when the player comes back to it, and
   * before each move of the daily word, which has one try.
   */
  private async overtaken({ type }: Action): Promise<boolean> {
    const shown = gameOf(this.state);
    const plays = type === 'letter' || type === 'move' || type === 'draft' || type === 'next';
    if (!shown || this.world.saves.blind || !(type === 'refresh' || (shown.mode === 'daily' && plays))) return false;
    await this.catchUp(false);
    const stored = gameOf(this.state);
    return stored?.id !== shown.id || stored.round.moves.length !== shown.round.moves.length;
  }

  /** Takes in what another tab, a restore or a reset has stored, so that a stale game is not played again. */
  private async catchUp(settingsToo: boolean): Promise<void> {
    const { state, world } = this;
    const kept = await loadSaved(world.saves, defaults(world.languages));
    if (world.saves.blind && !settingsToo) return;
    const settings = settingsToo ? kept.settings : state.settings;
    this.state = { ...state, ...kept, place: state.place, settings, ...(await contentFor(settings, state)) };
  }

  private apply({ set, records = new Map(), events = [] }: Change): void {
    if (!set && events.length === 0) return;
    const before = this.state;
    this.state = { ...before, ...set };
    const writes = new Map([...changesIn(before, this.state), ...records]);
    if (writes.size > 0) this.saving = this.world.saves.write(writes);
    for (const listener of this.listeners) listener(this.state, events);
  }
}
