import type { JSX } from 'preact';
import { useUi } from '../../ui/context';
import { PromptButton, useVoice } from '../../ui/kit/Speak';
import { Tool } from '../../ui/kit/Tool';
import type { ModeUi } from '../shared/mode-ui';
import type { FirstGame } from './mode';

function Prompt({ game: { round } }: { game: FirstGame }): JSX.Element | null {
  const { t } = useUi();
  const speak = useVoice(round.alphabet.language);
  return speak ? <PromptButton icon="sound" label={t.hearWord} onClick={() => speak(round.word)} /> : null;
}

function Tools(): JSX.Element {
  const { t, frame } = useUi();
  return (
    <Tool icon="hint" label={t.hint} dim={!frame.round?.view.canHint} does={{ type: 'move', move: { type: 'hint' } }} />
  );
}

export const firstUi: ModeUi<FirstGame> = { Prompt, Tools };
