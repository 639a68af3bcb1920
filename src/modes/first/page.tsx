import type { JSX } from 'preact';
import { useUi } from '../../ui/context';
import { PromptButton, useVoice } from '../../ui/kit/Speak';
import type { PageParts } from '../../ui/parts';
import type { FirstGame } from './mode';

function BesideClue({ game: { round } }: { game: FirstGame }): JSX.Element | null {
  const { t } = useUi();
  const speak = useVoice(round.alphabet.language);
  return speak ? <PromptButton icon="sound" label={t.hearWord} onClick={() => speak(round.word)} /> : null;
}

export const page: PageParts<FirstGame> = { BesideClue };
