import './first.css';
import type { JSX } from 'preact';
import type { Action } from '../../app/state';
import { isWon } from '../../core/game';
import { useUi } from '../../ui/context';
import { Button } from '../../ui/kit/Button';
import { Icon } from '../../ui/kit/Icon';
import { useVoice } from '../../ui/kit/Speak';
import { Tool } from '../../ui/kit/Tool';
import type { PageParts } from '../../ui/parts';
import type { FirstGame } from './mode';
import { BookButton } from './PictureBook';

/** The one sign for "play" that he needs to know. */
function Go({ label, does }: { label: string; does: Action }): JSX.Element {
  const { dispatch } = useUi();
  return (
    <Button kind="main go" takesFocus onClick={() => dispatch(does)}>
      <Icon name="M8 5v14l11-7z" />
      <span class="unseen">{label}</span>
    </Button>
  );
}

function Home(): JSX.Element {
  const { t } = useUi();
  return (
    <div class="panel">
      <Go label={t.play} does={{ type: 'open', start: { mode: 'first' } }} />
      <BookButton />
    </div>
  );
}

function Tools({ game: { round } }: { game: FirstGame }): JSX.Element | null {
  const { t } = useUi();
  const speak = useVoice(round.alphabet.language);
  return speak ? <Tool icon="ear" label={t.hearWord} main repeats does={() => speak(round.word)} /> : null;
}

export const page: PageParts<FirstGame> = {
  Home,
  Tools,
  Summary: ({ game }) => <BookButton won={isWon(game) ? game.round.word : undefined} />,
  Actions: () => <Go label={useUi().t.next} does={{ type: 'next' }} />,
};
