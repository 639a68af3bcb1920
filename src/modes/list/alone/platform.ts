// Plays an assignment for a learning platform, by SCORM 1.2. Only a pupil's first try is reported.
import type { App } from '../../../app/app';
import type { OwnList } from '../../../app/own-list';
import { savePlayer } from '../../../app/player-edits';
import { gameOf } from '../../../app/state';
import { loadList } from '../../../app/storage/lists';
import { tidy } from '../../../core/alphabet';
import { byId, idOf } from '../../../core/deck';
import { isOver } from '../../../core/game';
import { isRight, type Mark, markOf } from '../../../homework/marks';
import { DAY_MS } from '../../shared/days';
import { openLink } from '../links';
import { type ListGame, tryOf } from '../mode';
import { isFinished, type ListTry, newTry, resultOf } from '../rules';
import { resumed, suspended } from './suspended';

/** Some platforms answer with a number or a boolean where the standard has a text. */
type Api = Record<
  'LMSInitialize' | 'LMSFinish' | 'LMSCommit' | 'LMSGetValue' | 'LMSSetValue',
  (...texts: string[]) => unknown
>;

function apiAbove(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      if (Object(frame).API) return Object(frame).API;
    } catch {
      // A frame of another origin cannot be looked into.
    }
  }
  return undefined;
}

const agreed = (answer: unknown): boolean => String(answer) === 'true';

/** A platform's script may throw where it should refuse. */
function attempt(calls: () => boolean): boolean {
  try {
    return calls();
  } catch {
    return false;
  }
}

let finalMark: Mark | undefined;

/** The mark that the platform holds for a try that has ended. */
export function reportedMark(): Mark | undefined {
  return finalMark;
}

function markOfTry(listTry: ListTry, list: OwnList): Mark {
  const { marks, count } = resultOf(listTry, list, false);
  return markOf(marks, count);
}

/** What he wrote: his spelling, or his guesses in order, with `?` for a hint. */
function responseOf({ typed, round }: ListGame): string {
  const moves = round.moves.flatMap((move) =>
    move.type === 'guess' ? move.key : move.type === 'solve' ? move.text : move.type === 'hint' ? '?' : [],
  );
  return (typed ?? moves.join(' ')).slice(0, 255);
}

class Report {
  /** The interactions that the platform has yet to take. */
  private readonly waiting: [string, string][][] = [];
  private interactions: number;
  private refusals = 0;
  /** A mark from an earlier package or visit is never lowered. */
  private readonly floor: number;
  private readonly wasCompleted: boolean;

  constructor(private readonly api: Api) {
    this.interactions = Number(this.get('interactions._count')) || 0;
    this.floor = Number(this.get('core.score.raw')) || 0;
    this.wasCompleted = ['completed', 'passed', 'failed'].includes(this.get('core.lesson_status'));
  }

  get(name: string): string {
    return String(this.api.LMSGetValue(`cmi.${name}`) ?? '');
  }

  /** A closing page cannot be relied on, so the way back is left open from the start and every word is committed. */
  open(): boolean {
    // Moodle takes a lesson with no status for completed when it is closed.
    return this.commit([
      ['core.exit', 'suspend'],
      ...(this.wasCompleted ? [] : [['core.lesson_status', 'incomplete'] as [string, string]]),
    ]);
  }

  close(spentMs: number): void {
    const time = new Date(Math.min(spentMs, DAY_MS - 1)).toISOString().slice(11, 19);
    this.commit([['core.session_time', time]]);
    attempt(() => agreed(this.api.LMSFinish('')));
  }

  word(game: ListGame, list: OwnList): boolean {
    const [listTry, { entry }] = [tryOf(game), game.turn];
    const word = byId(list.entries).get(entry)?.word ?? '';
    const place = list.entries.findIndex((one) => idOf(one) === entry);
    const fields = {
      id: `${place + 1}-${encodeURIComponent(word).replaceAll('%', '_')}`.replace(/[^\w.-]/g, '_').slice(0, 255),
      type: 'fill-in',
      'correct_responses.0.pattern': word,
      student_response: responseOf(game),
      result: isRight(new Map(listTry.marks).get(entry)) ? 'correct' : 'wrong',
    };
    const nth = this.interactions++;
    this.waiting.push(Object.entries(fields).map(([name, value]) => [`interactions.${nth}.${name}`, value]));
    return this.send(listTry, list);
  }

  /** Tells whether the platform now holds all of the try. */
  private send(listTry: ListTry, list: OwnList): boolean {
    const { right, of } = markOfTry(listTry, list);
    const ended = isFinished(listTry, list.entries);
    // A platform that refuses the details of a word must not cost him its mark.
    while (this.waiting[0] && this.set(this.waiting[0])) this.waiting.shift();
    // Moodle sends only values that differ from the last that it tried to send, so after a refusal the score is written another way.
    const score = Math.max(this.floor, Math.round((10_000 * right) / of) / 100).toFixed(2 + (this.refusals % 2));
    const taken = this.commit([
      ['suspend_data', suspended(listTry, list.entries)],
      ['core.score.min', '0'],
      ['core.score.max', '100'],
      ['core.score.raw', score],
      ...(ended && !this.wasCompleted ? [['core.lesson_status', 'completed'] as [string, string]] : []),
    ]);
    if (!taken) this.refusals++;
    if (taken && ended) finalMark = markOfTry(listTry, list);
    return taken && this.waiting.length === 0;
  }

  private set(values: [string, string][]): boolean {
    return values
      .map(([name, value]) => attempt(() => agreed(this.api.LMSSetValue(`cmi.${name}`, value))))
      .every(Boolean);
  }

  private commit(values: [string, string][]): boolean {
    return [this.set(values), attempt(() => agreed(this.api.LMSCommit('')))].every(Boolean);
  }
}

/** `Last, First`, as a platform gives a name, the usual way round. */
function nameOf(given: string): string {
  return tidy(given.replace(/^([^,]*),(.*)$/, '$2 $1'));
}

export async function playOnPlatform(app: App, link: string): Promise<void> {
  const api = apiAbove(window) ?? apiAbove(window.opener) ?? apiAbove(window.top?.opener ?? null);
  if (!api || !attempt(() => agreed(api.LMSInitialize('')))) {
    await openLink(app, link);
    return app.dispatch({ type: 'fault', fault: { type: 'noPlatform' } });
  }
  const report = new Report(api);
  addEventListener('pagehide', () => report.close(app.world.uptime()), { once: true });
  const name = nameOf(report.get('core.student_name'));
  if (name) await savePlayer(app, { ...app.state.player, name, settings: {} });
  await openLink(app, link, (list) => {
    const held = resumed(report.get('suspend_data'), list.entries);
    if (!held || !isFinished(held, list.entries)) return held;
    finalMark = markOfTry(held, list);
    return newTry(app.world.newId(), 2);
  });
  const tell = (taken: boolean): void => {
    if (taken !== (app.state.fault?.type !== 'platformRefused'))
      void app.dispatch({ type: 'fault', fault: taken ? undefined : { type: 'platformRefused' } });
  };
  tell(report.open());
  const { list: id = '' } = gameOf(app.state) ?? {};
  const list = await loadList(app.world.saves, id);
  if (finalMark) await app.dispatch({ type: 'menu' });

  let heard: string | undefined;
  app.subscribe((state) => {
    const game = gameOf(state) as ListGame | undefined;
    if (!game || !isOver(game) || game.id === heard || game.turn.listTry.attempt > 1) return;
    heard = game.id;
    if (game.turn.listTry.marks.some(([entry]) => entry === game.turn.entry)) return;
    const reported = report.word(game, list);
    tell(reported);
    void app.dispatch({ type: 'own-move', move: { type: 'report', reported } });
  });
}
