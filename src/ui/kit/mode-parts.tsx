import type { JSX } from 'preact';
import { cardsBehind } from '../../app/loader';
import type { ModeDialog as Opened } from '../../app/state';
import { useUi } from '../context';
import { partsOf } from '../parts';
import { useLoaded } from './async';

/** Loads these modes, or else all, and tells whether they are there. If that fails, the player is told. */
export function useModes(onFailure: () => void, names?: string[]): boolean {
  const { app, state } = useUi();
  const wanted = names ?? state.cards.map(({ name }) => name);
  const loaded = wanted.every((name) => state.features[name]);
  useLoaded(async () => loaded || (await app.loadModes(wanted)) || onFailure(), [wanted.join()]);
  return loaded;
}

export function ModeDialog({ mode, about, onClose }: Opened & { onClose(): void }): JSX.Element | null {
  const { state } = useUi();
  const names = cardsBehind(state, mode).map(({ name }) => name);
  const { Dialog } = partsOf(state, mode);
  return useModes(onClose, names) && Dialog ? <Dialog about={about} onClose={onClose} /> : null;
}

/** One part of every mode that has loaded. */
export function EachMode({ part }: { part: 'InSettings' | 'InAlbum' | 'InScores' | 'Starters' }): JSX.Element {
  const { state } = useUi();
  const parts = state.cards
    .filter(({ needsPacks }) => !needsPacks || !state.edition.only)
    .map(({ name }) => [name, partsOf(state, name)[part]] as const);
  return <>{parts.map(([name, Part]) => Part && <Part key={name} />)}</>;
}
