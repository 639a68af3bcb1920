import './hats.css';
import type { JSX } from 'preact';
import { useUi } from '../../ui/context';
import { Choice } from '../../ui/kit/fields';
import { Shapes } from '../../ui/kit/Shapes';
import { HATS } from './art/hats';
import { hatOf } from './look';
import type { JourneyMessages } from './messages/en';
import { hatsOf } from './road';
import { starsIn } from './stars';

const VIEW_BOX = '-21 -20 42 26';

/** The hats that have been won. Nothing until there is one. */
export function HatChoice(): JSX.Element | null {
  const { state, t, set } = useUi<JourneyMessages>();
  const won = hatsOf(starsIn(state));
  if (won.length === 0) return null;
  const options = won.map((name): [string, JSX.Element] => [
    name,
    <>
      <Shapes kind="preview" viewBox={VIEW_BOX} shapes={HATS[name]} />
      {t.hats[name]}
    </>,
  ]);
  // The newest hat stands for any that is won later, so that a prize is put on at once.
  const choose = (hat: string): void => set({ own: { hat: hat === won.at(-1) ? 'newest' : hat } });
  return (
    <div class="categories hats">
      <Choice label={t.hat} value={hatOf(state, false)} options={[['own', t.ownHat], ...options]} onChange={choose} />
    </div>
  );
}

/** The same, and the outlines of those that are still to win. */
export function HatShelf(): JSX.Element {
  const { state, t } = useUi<JourneyMessages>();
  const toWin = Object.entries(HATS).slice(hatsOf(starsIn(state)).length);
  return (
    <>
      <HatChoice />
      {toWin.length > 0 && (
        <p class="hint to-win">
          {toWin.map(([name, shapes]) => (
            <Shapes key={name} viewBox={VIEW_BOX} shapes={shapes} />
          ))}
          <span>{t.hatsToWin}</span>
        </p>
      )}
    </>
  );
}
