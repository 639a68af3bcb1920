import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { heldFor } from '../../app/state';
import { LEVELS, type Level } from '../../core/deck';
import { underWay } from '../../core/game';
import { useUi } from '../../ui/context';
import { Dialog } from '../../ui/kit/Dialog';
import { WordDrawing } from '../../ui/kit/Drawing';
import { Poster } from '../shared/Poster';
import type { EvilMessages } from './messages/en';
import { EVIL_LEVELS } from './rules';

const FOES: Record<Level, string> = { easy: '🦊', medium: '🐺', hard: '🐉' };

export function EvilDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { state, t, dispatch } = useUi<EvilMessages>();
  // The dictionary is fetched while the player reads. If that fails, starting a round says so.
  useEffect(() => void import('./dictionary').catch(() => {}), []);
  const aboutLevel = (level: Level): string => {
    const { lengths, lives } = EVIL_LEVELS[level];
    return t.evilLevel(Math.min(...lengths), Math.max(...lengths), lives);
  };
  return (
    <Dialog title={t.evil} onClose={onClose}>
      <p class="pictured">
        <WordDrawing emoji="👹" />
        {t.evilIntro}
      </p>
      {state.settings.language !== 'en' && <p class="problem">{t.evilEnglish}</p>}
      {LEVELS.map((level) => (
        <Poster
          key={level}
          picture={FOES[level]}
          name={t.levels[level]}
          caption={underWay(heldFor(state, { mode: 'evil', level })) ? t.continue : aboutLevel(level)}
          main={level === 'easy'}
          onClick={() => dispatch({ type: 'open', start: { mode: 'evil', level } })}
        />
      ))}
    </Dialog>
  );
}
