import './challenge.css';
import type { JSX } from 'preact';
import type { App } from '../../app/app';
import { LANGUAGES, type Language } from '../../content/languages';
import { useUi } from '../../ui/context';
import { useAsk } from '../../ui/kit/ask';
import { Button } from '../../ui/kit/Button';
import { Copyable, gameAddress, LocalAddressWarning } from '../../ui/kit/Copyable';
import { Dialog } from '../../ui/kit/Dialog';
import { WordDrawing } from '../../ui/kit/Drawing';
import { dateOf, dayOf } from '../shared/days';
import type { RunStart } from './deal';
import { type Challenge, isSameRun, isWaiting, type RunGame, standsOn } from './game';
import { challengeFragment, readChallenge } from './link';
import type { RunMessages } from './messages/en';
import { landIndexAt } from './road';
import { fateOf, inLand, totalOf } from './rules';

const SQUARES = { solved: '🟨', spelt: '🟩', clued: '🟦', lost: '❌' };

/** How each word ended, land by land, and the link. It names no word and no charm. */
export function ShareDialog({ game, onClose }: { game: RunGame; onClose(): void }): JSX.Element {
  const { t } = useUi<RunMessages>();
  const { plan, past } = game.run;
  const toBeat = totalOf(past);
  const lands = Array.from({ length: landIndexAt(game.step) + 1 }, (_, land) =>
    inLand(past, land)
      .map(({ ending }) => SQUARES[ending])
      .join(''),
  );
  const caption = [
    `Hangman · ${t.run}${plan.day === undefined ? '' : ` ${dateOf(plan.day)}`} (${plan.language})`,
    `${lands.join(' ')}${fateOf(game) === 'won' ? ' 👑' : ''}`,
    t.toBeat(t.figure(toBeat)),
  ].join('\n');
  return (
    <Dialog title={t.challenge} onClose={onClose}>
      <LocalAddressWarning />
      <p class="shared-result">{caption}</p>
      <p class="hint">{t.challengeHint}</p>
      <Copyable
        label={t.challenge}
        caption={caption}
        text={`${gameAddress()}#${challengeFragment({ plan, toBeat })}`}
      />
    </Dialog>
  );
}

export async function openLink(app: App, address: string): Promise<void> {
  const read = await readChallenge(address).catch(() => 'loading' as const);
  if (typeof read === 'string' && read !== 'outgrown') return app.dispatch({ type: 'fault', fault: { type: read } });
  return app.dispatch({ type: 'dialog', dialog: { mode: 'run', about: read } });
}

/** What a link holds, before anything is dealt or replaced. */
export function ChallengeDialog({ about, onClose }: { about?: unknown; onClose(): void }): JSX.Element {
  const { app, state, t, dispatch } = useUi<RunMessages>();
  const [question, ask] = useAsk();
  if (typeof about !== 'object')
    return (
      <Dialog title={t.challenge} onClose={onClose}>
        <p class="problem" role="alert">
          {t.outgrown}
        </p>
      </Dialog>
    );
  const challenge = about as Challenge;
  const { plan, toBeat } = challenge;
  const [today, games] = [dayOf(app.world.date()), state.games as Record<string, RunGame | undefined>];
  const todays = games[`run-today-${plan.language}`];
  // A link to today's run is her one try at it, or if she has had that, a score to set beside hers.
  const isToday = plan.day === today && (!todays || isSameRun(todays.run, plan) || !standsOn(todays, today));
  const start: RunStart = { kind: isToday ? 'today' : 'challenge', language: plan.language, challenge };
  const held = isToday ? todays : games.challenge;
  const isHeld = held !== undefined && isSameRun(held.run, plan) && (isToday || isWaiting(held));
  const onYes = (): unknown => dispatch({ type: 'open', start: { ...start, mode: 'run' } });
  const play = (): unknown =>
    isWaiting(held) && !isHeld ? ask({ title: t.challenge, text: t.replacesChallenge, yes: t.play, onYes }) : onYes();
  const facts = [
    isToday && t.todaysRun,
    LANGUAGES[plan.language as Language],
    plan.grade > 0 && `${t.difficulty} ${plan.grade + 1}`,
  ];
  return (
    <Dialog
      title={t.challenge}
      onClose={onClose}
      actions={
        <Button kind="main" takesFocus onClick={play}>
          {isHeld ? t.continue : t.play}
        </Button>
      }
    >
      <p class="to-beat">
        <WordDrawing emoji="🏆" />
        <b>{t.toBeat(t.figure(toBeat))}</b> <small>{facts.filter(Boolean).join(' · ')}</small>
      </p>
      <p>{t.challengeHint}</p>
      {question}
    </Dialog>
  );
}
