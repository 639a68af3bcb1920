import { SAMPLES } from '../../scripts/driver/samples';
import { App } from '../../src/app/app';
import type { Start } from '../../src/app/contract';
import { saveList } from '../../src/app/list-edits';
import { ModeLoader } from '../../src/app/loader';
import { savePlayer } from '../../src/app/player-edits';
import { nameOf } from '../../src/app/players';
import { announcement } from '../../src/app/present/announce';
import { frameOf } from '../../src/app/present/frame';
import { matchPlayers, restored } from '../../src/app/restore';
import { loadStats } from '../../src/app/results';
import type { Settings } from '../../src/app/settings';
import { defaults } from '../../src/app/settings';
import { type Action, gameOf } from '../../src/app/state';
import { backedUp, parseBackup, reset, writeBackup } from '../../src/app/storage/backup';
import { seal } from '../../src/app/storage/envelope';
import { loadLists } from '../../src/app/storage/lists';
import { Saves } from '../../src/app/storage/saves';
import { seeded } from '../../src/core/random';
import { hiddenKeys, stateOf, wordOf, wrongKeys } from '../../src/core/round';
import { viewOf } from '../../src/core/view';
import { PLAIN } from '../../src/editions/edition';
import { CARDS } from '../../src/modes';
import { MemoryStorage } from './memory';

/** What outlives a page: the storage, the clocks and chance. */
export class Device {
  now = new Date(2027, 0, 15, 12);
  uptime = 0;
  languages = ['en-GB'];
  edition = PLAIN;
  cards = CARDS;
  private ids = 0;
  private readonly random = seeded(1);

  constructor(
    readonly storage = new MemoryStorage(),
    private readonly name = 'a',
  ) {}

  /** Opens the game in a new tab, or after a reload. */
  async visit(settings?: Partial<Settings>, player?: string) {
    const modes = new ModeLoader(this.cards);
    const app = await App.load(
      {
        saves: new Saves(this.storage, modes),
        modes,
        random: this.random,
        newId: () => `${this.name}${++this.ids}`,
        date: () => new Date(this.now),
        uptime: () => this.uptime,
        languages: this.languages,
        edition: this.edition,
      },
      { player },
    );
    await app.saved();
    const page = new Page(app);
    if (settings) await page.set(settings);
    return page;
  }

  /** Changes the data of a stored record, as another release might have. */
  rewrite(key: string, change) {
    const { version, data } = this.storage.records.get(key);
    this.storage.records.set(key, { version, data: { ...data, ...change } });
  }

  /** Stores what a mode's sample needs in order to start. */
  prepareFor(start?: Start) {
    const { needs = {} } = SAMPLES.find((sample) => sample.start.mode === start?.mode) ?? {};
    for (const [key, data] of Object.entries(needs)) this.storage.records.set(key, seal(data));
    return this;
  }

  passDays(days: number) {
    this.now.setDate(this.now.getDate() + days);
  }
}

/** A player at one tab. */
export class Page {
  /** All that a screen reader was told. */
  readonly said: string[] = [];
  /** The players of the last back-up that she was asked about. */
  asked: string[] = [];

  constructor(readonly app: App) {
    app.subscribe((state, events) => {
      const text = announcement(state, frameOf(state), events);
      if (text) this.said.push(text);
    });
  }

  get state() {
    return this.app.state;
  }
  get saves() {
    return this.app.world.saves;
  }
  get frame() {
    return frameOf(this.state);
  }
  get game() {
    const game = gameOf(this.state);
    if (!game) throw new Error('The menu is showing');
    return game;
  }
  get word() {
    return wordOf(this.game.round);
  }
  get view() {
    return viewOf(this.game.round);
  }

  async do(...actions: Action[]) {
    for (const action of actions) await this.app.dispatch(action);
    await this.app.saved();
    return this;
  }
  open = (start: Start = { mode: 'play' }) => this.do({ type: 'open', start });
  next = () => this.do({ type: 'next' });
  set = (change: Partial<Settings>) => this.do({ type: 'settings', change });
  move = (type) => this.do({ type: ['open', 'sweep', 'undo'].includes(type) ? 'own-move' : 'move', move: { type } });
  type = (keys: Iterable<string>) => this.do(...[...keys].map((key): Action => ({ type: 'letter', key })));
  hit = () => this.type(hiddenKeys(stateOf(this.game.round)).slice(0, 1));
  win = () => this.type(hiddenKeys(stateOf(this.game.round)));
  stats = () => loadStats(this.saves, this.state.player.id);
  lists = () => loadLists(this.saves);
  backUp = async () =>
    (await this.app.loadModes()) && writeBackup(await backedUp(this.app.world), defaults(this.app.world.languages));
  reset = () => this.app.edit(() => reset(this.app.world, this.state.player.id), { type: 'notSaved' });

  /** `answers` says where a back-up's players go, by their names. The guesses stand for the others. */
  async restore(text: string, answers = {}) {
    await this.app.loadModes();
    const backup = parseBackup(text, this.state);
    if (!backup) throw new Error('The back-up was refused');
    const guessed = await matchPlayers(this.state, backup, this.app.world);
    this.asked = guessed.flatMap(({ theirs, among }) => (among ? nameOf(theirs, this.state.messages) : []));
    const matches = guessed.map((match) => ({
      ...match,
      to: answers[nameOf(match.theirs, this.state.messages)] ?? match.to,
    }));
    const done = await this.app.edit((state) => restored(state, backup, matches, this.app.world), { type: 'notSaved' });
    await this.app.saved();
    return done;
  }

  /** Adds a player, and gives her id. */
  async addPlayer(name: string, kind?: string) {
    const id = this.app.world.newId();
    await savePlayer(this.app, { id, name, kind, outfit: 'coral', settings: {} });
    return id;
  }
  become = (id: string) => this.do({ type: 'player', id });

  miss() {
    return this.type(wrongKeys(this.game.round.alphabet, stateOf(this.game.round)).slice(-1));
  }

  async lose() {
    for (let lives = this.view.lives; lives > 0; lives--) await this.miss();
  }

  /** Wins word after word, and stays on the last. */
  async winWords(count: number) {
    for (let won = 0; won < count; won++) {
      await this.next();
      await this.win();
    }
  }

  /** Saves the list with other entries, as the editor does. */
  async editList(id: string, change, fields = {}) {
    const list = (await this.lists()).find((one) => one.id === id);
    return saveList(
      this.app,
      { ...list, ...fields, entries: change(list.entries), at: this.app.world.date().getTime() },
      list,
    );
  }

  keepList(id: string, words: string[], at = 1) {
    const entries = words.map((word) => ({ word, clue: `Clue ${word.length}` }));
    return saveList(this.app, { id, name: id, language: 'en', strict: false, entries, at });
  }
}

export async function playing(start?: Start, settings?: Partial<Settings>) {
  const device = new Device().prepareFor(start);
  const page = await device.visit(settings);
  await page.keepList('pets', ['rabbit', 'hamster', 'goldfish']);
  await page.open(start);
  return { device, page };
}
