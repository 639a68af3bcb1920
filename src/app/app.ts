import { en } from '../content/messages/en';
import { loadPack } from '../content/packs';
import { changesIn, loadKept } from './kept';
import { dealPlay } from './modes/play';
import { editDraft, firstDraft, makeMove, typeLetter } from './moves';
import { DEFAULTS } from './settings';
import { type Action, type Change, type Fault, type GameEvent, gameOf, isOver, type State } from './state';
import type { World } from './world';

export type Listener = (state: State, events: GameEvent[]) => void;

/** Holds the screen and the game. An action changes the state, which is saved and then told to every listener. */
export class App {
  private readonly listeners = new Set<Listener>();
  private queue = Promise.resolve();
  private saving = Promise.resolve(true);

  private constructor(
    public state: State,
    readonly world: World,
  ) {
    world.saves.onFault = (fault) => void this.dispatch({ type: 'fault', fault });
  }

  static async load(world: World): Promise<App> {
    let fault: Fault | undefined;
    world.saves.onFault = (found) => {
      fault = found;
    };
    const kept = await loadKept(world.saves, DEFAULTS);
    const pack = await loadPack('en');
    return new App({ ...kept, messages: en, pack, draft: firstDraft(gameOf(kept)), fault }, world);
  }

  /** Actions take effect in the order given, even where one has to wait for something to load. */
  readonly dispatch = (action: Action): Promise<void> => {
    const done = this.queue.then(async () => {
      this.apply(await this.decide(action));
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

  private async decide(action: Action): Promise<Change> {
    const { state } = this;
    const game = gameOf(state);
    const playing = game && !isOver(game) ? game : undefined;
    switch (action.type) {
      case 'open': {
        const held = state.games[action.mode];
        const keep = held && !isOver(held) && held.round.moves.length > 0;
        return keep
          ? { set: { place: action.mode, draft: firstDraft(held) }, events: [{ type: 'opened' }] }
          : this.deal();
      }
      case 'next':
        return game && !playing ? this.deal() : {};
      case 'menu':
        return { set: { place: 'menu', draft: undefined } };
      case 'letter':
        return playing ? typeLetter(state, playing, action.key) : {};
      case 'move':
        return playing ? makeMove(state, playing, action.move) : {};
      case 'draft':
        return playing ? editDraft(state, playing, action.edit) : {};
      case 'settings':
        return { set: { settings: { ...state.settings, ...action.change } } };
      case 'fault':
        return { set: { fault: action.fault } };
    }
  }

  private deal(): Change {
    const { game, seen } = dealPlay(this.state, this.world);
    return {
      set: { place: game.mode, games: { ...this.state.games, play: game }, seen, draft: firstDraft(game) },
      events: [{ type: 'opened' }],
    };
  }

  private apply({ set, events = [] }: Change): void {
    if (!set && events.length === 0) return;
    const before = this.state;
    this.state = { ...before, ...set };
    const writes = changesIn(before, this.state);
    if (writes.size > 0) this.saving = this.world.saves.write(writes);
    for (const listener of this.listeners) listener(this.state, events);
  }
}
