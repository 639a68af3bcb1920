import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { LEVELS } from '../../core/deck';
import { useUi } from '../../ui/context';
import { Dialog } from '../../ui/kit/Dialog';
import { Starter } from '../shared/Starter';
import type { EvilMessages } from './messages/en';
import { EVIL_LEVELS } from './rules';

export function EvilDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { state, t } = useUi<EvilMessages>();
  // The dictionary is fetched while the player reads. If that fails, starting a round says so.
  useEffect(() => void import('./dictionary').catch(() => {}), []);
  return (
    <Dialog title={t.evil} onClose={onClose}>
      <p>{t.evilIntro}</p>
      {state.settings.language !== 'en' && <p class="problem">{t.evilEnglish}</p>}
      {LEVELS.map((level) => (
        <Starter
          key={level}
          start={{ mode: 'evil', level }}
          name={t.levels[level]}
          detail={t.evilLevel(
            Math.min(...EVIL_LEVELS[level].lengths),
            Math.max(...EVIL_LEVELS[level].lengths),
            EVIL_LEVELS[level].lives,
          )}
        />
      ))}
    </Dialog>
  );
}
