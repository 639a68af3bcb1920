import assert from 'node:assert/strict';
import type { AnyGame } from '../../src/app/contract';
import { categoryName, type Locale } from '../../src/content/messages';
import type { Level } from '../../src/core/deck';
import type { HighScore } from '../../src/core/high-scores';
import { stateOf } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { messagesIn } from '../driver/messages';
import type { Player } from '../driver/player';

/** What an input may have asked for. */
export type Intent = 'guess' | 'delete' | 'reset';

/** A write may land a few inputs after the one that asked for it. */
const LAG = 3;

/** What must stay true of the saves, whatever is pressed. */
export class Invariants {
  private before: Record<string, { data: unknown }> = {};
  private intents: (Intent | undefined)[] = [];
  /** How often each thing was at stake, so that a run can show that it checked something. */
  readonly met = { lives: 0, lists: 0, scores: 0, deals: 0 };

  constructor(private readonly player: Player) {}

  /** No list or score vanishes unless that was asked for, and no life goes without a guess. */
  async check(intent: Intent | undefined): Promise<void> {
    this.intents = [...this.intents, intent].slice(-LAG);
    const asked = (kind: Intent): number => this.intents.filter((other) => other === kind).length;
    const now = await this.player.records();
    for (const [key, { data }] of Object.entries(this.before)) {
      const after = now[key]?.data;
      if (key.startsWith('list/') && !after) assert.ok(++this.met.lists && asked('delete'), `${key} vanished`);
      if (key.includes('live/scores/') && !asked('reset')) {
        const [was, is] = [data as HighScore, after as HighScore | undefined];
        const rivals = Object.values(now).filter((other) => (other.data as HighScore)?.table === was.table);
        assert.ok(is ? is.points >= was.points : rivals.length === 10, `${key} fell or vanished`);
        this.met.scores += Number(JSON.stringify(was) !== JSON.stringify(is));
      }
      const [game, later] = [data as AnyGame, after as AnyGame | undefined];
      if (key.includes('live/games/') && game.id === later?.id) {
        const spent = stateOf(game.round).lives - stateOf(later.round).lives;
        assert.ok(spent <= asked('guess'), `${key} lost a life without a guess`);
        this.met.lives += Math.max(0, spent);
      }
    }
    this.before = now;
  }

  /** From the menu: the labels of the words and rules must match what Play then deals. */
  async checkDeal(): Promise<void> {
    const { page } = this.player;
    // A child's menu names no words.
    if (await page.locator('[data-kind].layout').count()) return;
    const [words = '', rules] = await page.locator('.options button').allTextContents();
    const locale = (await page.locator('html').getAttribute('lang')) as Locale;
    const t = await messagesIn(locale);
    await page.locator('.huge').dispatchEvent('click');
    await this.player.sees('play');
    const { round, level, category = '' } = (await this.player.game()) as AnyGame & { level?: Level };
    // A round under way keeps what it began with.
    if (round.moves.length > 0) return;
    const language = round.alphabet.language === locale ? [] : [round.alphabet.language.toUpperCase()];
    const fits = ['all', category, ...(category === 'programming' ? ['coder'] : [])].map(
      (name) => `${t.words}: ${[...language, categoryName(t, name), ...(level ? [t.levels[level]] : [])].join(' · ')}`,
    );
    assert.ok(fits.includes(words), `The menu said "${words}", and dealt ${language} ${category} ${level}`);
    if (rules === t.rules) assert.deepEqual(round.rules, CLASSIC);
    this.met.deals += 1;
  }
}
