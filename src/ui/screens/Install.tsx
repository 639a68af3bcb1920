import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useUi } from '../context';
import { Dialog } from '../kit/Dialog';
import { Icon } from '../kit/Icon';

/** The browser makes its offer once, perhaps while no menu is on screen. */
let offer: (Event & { prompt(): Promise<unknown> }) | undefined;
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  offer = event as typeof offer;
});

/** iOS makes no offer, and an iPad passes itself off as a Mac with a touch screen. */
function needsInstructions(): boolean {
  const ios =
    /iPhone|iPad|iPod/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  return ios && !matchMedia('(display-mode: standalone)').matches;
}

export function Install(): JSX.Element | null {
  const { t } = useUi();
  const [offered, setOffered] = useState(Boolean(offer));
  const [explaining, setExplaining] = useState(false);
  useEffect(() => {
    const show = (): void => setOffered(Boolean(offer));
    show();
    addEventListener('beforeinstallprompt', show);
    return () => removeEventListener('beforeinstallprompt', show);
  }, []);
  if (!offered && !needsInstructions()) return null;

  const install = (): void => {
    if (offer) void offer.prompt();
    else setExplaining(true);
    offer = undefined;
    setOffered(false);
  };
  return (
    <>
      <button type="button" class="pill" onClick={install}>
        <Icon name="install" />
        {t.install}
      </button>
      {explaining && (
        <Dialog title={t.install} onClose={() => setExplaining(false)}>
          <p>{t.installOnIos}</p>
        </Dialog>
      )}
    </>
  );
}
