import assert from 'node:assert/strict';
import type { AnyGame } from '../../src/app/contract';
import type { OwnList } from '../../src/app/own-list';
import { BIN, ownerOf } from '../../src/app/storage/keys';
import { LANGUAGES, type Language } from '../../src/content/languages';
import { categoryName, type Locale } from '../../src/content/messages';
import type { Level } from '../../src/core/deck';
import type { HighScore } from '../../src/core/high-scores';
import { stateOf } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { messagesIn } from '../driver/messages';
import type { Player } from '../driver/player';
import { seatOf } from './school';

/** What an input may have asked for. A deletion names its list. */
export type Intent = 'guess' | 'clue' | 'reset' | `delete ${string}`;

/** A write may land a few inputs after the one that asked for it. */
const LAG = 3;
/** A deletion first reads every player's games, so it takes longer. */
const DELETION_LAG = 8;

/** What must stay true of the saves, whatever is pressed. */
export class Invariants {
  private before: Record<string, { data: unknown }> = {};
  private seats: (string | null)[] = [];
  private intents: (Intent | undefined)[] = [];
  /** The presses of Delete. Each allows one list of that name to go. */
  private readonly deletions: { intent: Intent; input: number }[] = [];
  private inputs = 0;
  /** How often each thing was at stake, so that a run can show that it checked something. */
  readonly met = { lives: 0, lists: 0, slowestDeletion: 0, scores: 0, deals: 0, players: new Set<string | null>() };

  constructor(private readonly player: Player) {}

  /** No list or score vanishes unless that was asked for, no life goes without a guess, and nobody makes another's move. */
  async check(intent: Intent | undefined): Promise<void> {
    this.intents = [...this.intents, intent].slice(-LAG);
    this.inputs += 1;
    if (intent?.startsWith('delete')) this.deletions.push({ intent, input: this.inputs });
    const asked = (kind: Intent): number => this.intents.filter((other) => other === kind).length;
    const [now, seat] = await Promise.all([this.player.records(), seatOf(this.player)]);
    this.seats = [...this.seats, seat].slice(-LAG);
    this.met.players.add(seat);
    for (const [key, { data }] of Object.entries(this.before)) {
      const after = now[key]?.data;
      if (key.startsWith('list/') && !after) this.checkDeleted(data as OwnList, now);
      if (key.includes('live/scores/') && !asked('reset')) {
        const [was, is] = [data as HighScore, after as HighScore | undefined];
        const rivals = Object.values(now).filter((other) => (other.data as HighScore)?.table === was.table);
        assert.ok(is ? is.points >= was.points : rivals.length === 10, `${key} fell or vanished`);
        this.met.scores += Number(JSON.stringify(was) !== JSON.stringify(is));
      }
      const [game, later] = [data as AnyGame, after as AnyGame | undefined];
      if (key.includes('live/games/') && game.id === later?.id) {
        const spent = stateOf(game.round).lives - stateOf(later.round).lives;
        // In a run and on the Journey, a clue or a wrong Solve has a price in lives.
        const paid = later.round.moves.slice(game.round.moves.length).filter(({ type }) => type === 'take-life').length;
        assert.ok(spent - paid <= asked('guess'), `${key} lost a life without a guess`);
        assert.ok(paid === 0 || asked('guess') + asked('clue') > 0, `${key} paid a life unasked`);
        const moved = later.round.moves.length > game.round.moves.length;
        assert.ok(!moved || this.seats.includes(ownerOf(key)[0] ?? ''), `${this.seats} moved in ${key}`);
        this.met.lives += Math.max(0, spent);
      }
    }
    this.before = now;
  }

  private checkDeleted({ id, name }: OwnList, now: Record<string, unknown>): void {
    const at = this.deletions.findLastIndex(({ intent }) => intent === `delete ${name}`);
    const press = this.deletions[at];
    assert.ok(press && this.inputs - press.input < DELETION_LAG, `The list ${id} vanished`);
    assert.ok(now[BIN + id], `The list ${id} is not in the bin`);
    this.deletions.splice(at, 1);
    this.met.lists += 1;
    this.met.slowestDeletion = Math.max(this.met.slowestDeletion, this.inputs - press.input);
  }

  /** From the menu: the labels of the words and rules must match what Play then deals. */
  async checkDeal(): Promise<void> {
    const { page } = this.player;
    // A child's menu names no words.
    if (await page.locator('[data-kind].layout').count()) return;
    const [words, caption] = [
      await page.locator('.chosen-words').textContent(),
      await page.locator('.huge small').count(),
    ];
    const locale = (await page.locator('html').getAttribute('lang')) as Locale;
    const t = await messagesIn(locale);
    await page.locator('.huge').dispatchEvent('click');
    await this.player.sees('play');
    const { round, level, category = '' } = (await this.player.game()) as AnyGame & { level?: Level };
    // A round under way keeps what it began with.
    if (round.moves.length > 0) return;
    const code = round.alphabet.language as Language;
    const named = words?.includes(LANGUAGES[code]) ? [LANGUAGES[code]] : undefined;
    const language = named ?? (code === locale ? [] : [code.toUpperCase()]);
    const fits = ['all', category, ...(category === 'programming' ? ['coder'] : [])].map(
      (name) => `${t.words}: ${[categoryName(t, name), ...language, ...(level ? [t.levels[level]] : [])].join(' · ')}`,
    );
    assert.ok(fits.includes(words ?? ''), `The menu said "${words}", and dealt ${language} ${category} ${level}`);
    if (!caption) assert.deepEqual(round.rules, CLASSIC);
    this.met.deals += 1;
  }
}
