import type { JSX } from 'preact';
import type { MenuButton } from '../../app/contract';
import { cardsBehind } from '../../app/loader';
import { contextOf } from '../../app/world';
import { underWay } from '../../core/game';
import { useUi } from '../context';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { actionOf } from '../links';

function ModeButton({ mode, icon, label, opens, badge, place }: MenuButton & { mode: string }): JSX.Element | null {
  const { app, state, t, dispatch } = useUi();
  const waits = cardsBehind(state, mode).some(({ name, waits = underWay }) =>
    Object.values(state.games).some((game) => game.mode === name && waits(game)),
  );
  const own = badge?.(contextOf(state, app.world), t);
  if (place === 'field' && !own) return null;
  const waiting = { sign: own ? `${own.sign} •` : '', said: [own?.said, t.underWay].filter(Boolean).join('. ') };
  return (
    <Button badge={waits && place !== 'field' ? waiting : own} onClick={() => dispatch(actionOf(mode, opens))}>
      <Icon name={icon} />
      {label(t)}
    </Button>
  );
}

export function ModeButtons({ place }: Pick<MenuButton, 'place'>): JSX.Element {
  const { cards } = useUi().state;
  return (
    <>
      {cards.map(({ name, menu }) => menu && menu.place === place && <ModeButton key={name} mode={name} {...menu} />)}
    </>
  );
}
