import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../../ui/context';
import { Dialog } from '../../ui/kit/Dialog';
import { Answers } from './Answers';
import { CharmText } from './CharmText';
import { CHARMS, type CharmName } from './charms';
import type { RunGame } from './game';
import type { RunMessages } from './messages/en';
import { BELT_PLACES } from './pay';
import { livesAfter, offerIn, type Purchase } from './rules';

export function Stall({ game }: { game: RunGame }): JSX.Element {
  const { t, dispatch } = useUi<RunMessages>();
  const [wanted, setWanted] = useState<CharmName>();
  const { belt } = game.run;
  const buy = async (charm?: CharmName, givesUp?: CharmName): Promise<void> => {
    const from = document.querySelector(`[data-offer="${charm}"] .medal`)?.getBoundingClientRect();
    await dispatch({ type: 'own-move', move: { type: 'buy', charm, givesUp } satisfies Purchase });
    if (from) flyToBelt(from, document.querySelector(`.belt [data-charm="${charm}"]`));
  };
  const rests = livesAfter({ ...game, rested: true }) > livesAfter(game);
  const pass = (
    <button type="button" class="pill" onClick={() => buy()}>
      {rests ? t.takeLife : t.takeNothing}
    </button>
  );
  return (
    <>
      <Answers game={game} title={t.chooseCharm} more={pass}>
        {offerIn(game).map((name, index) => (
          <button
            key={name}
            type="button"
            class="card"
            data-offer={name}
            data-family={CHARMS[name].family}
            style={{ '--index': index }}
            onClick={() => (belt.length < BELT_PLACES ? buy(name) : setWanted(name))}
          >
            <CharmText name={name} />
          </button>
        ))}
      </Answers>
      {wanted && (
        <Dialog title={t.giveUpCharm} onClose={() => setWanted(undefined)}>
          <p class="charm wanted">
            <CharmText name={wanted} note={t.incoming} />
          </p>
          {belt.map(({ name, grown }) => (
            <button key={name} type="button" class="charm" onClick={() => buy(wanted, name)}>
              <CharmText name={name} note={grown > 0 && t.grown(grown)} />
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}

function flyToBelt(from: DOMRect, place: Element | null): void {
  if (!place || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const to = place.getBoundingClientRect();
  const [x, y] = [from.x + from.width / 2 - to.x - to.width / 2, from.y + from.height / 2 - to.y - to.height / 2];
  place.animate(
    {
      translate: [`${x}px ${y}px`, `${x * 0.6}px ${y * 0.35}px`, '0 0'],
      scale: [from.width / to.width, 2.8, 1],
      rotate: ['0deg', '-20deg', '0deg'],
    },
    { duration: 650, easing: 'ease-in-out' },
  );
}
