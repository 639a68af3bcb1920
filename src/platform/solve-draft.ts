import type { App } from '../app/app';
import { type AppState, gameOf } from '../app/state';
import { storageName } from './storage';

/** The letters fit only the blanks that they were typed into. */
function blanksOf(state: AppState): string {
  const game = gameOf(state);
  return `${game?.id} ${game?.round.moves.length}`;
}

/** Keeps a whole-word guess that is being typed through a reload. It belongs to this tab alone. */
export async function keepSolveDraft(app: App): Promise<void> {
  const key = `${storageName()}draft`;
  try {
    const { blanks, letters } = JSON.parse(sessionStorage.getItem(key) ?? '{}');
    if (blanks === blanksOf(app.state))
      await app.dispatch({ type: 'draft', edit: 'start', letters: [...String(letters)] });
  } catch {
    // Session storage is blocked, so there is nowhere to keep it.
    return;
  }
  let kept: unknown = null;
  app.subscribe((state) => {
    if (state.draft === kept) return;
    kept = state.draft;
    if (state.draft)
      sessionStorage.setItem(key, JSON.stringify({ blanks: blanksOf(state), letters: state.draft.join('') }));
    else sessionStorage.removeItem(key);
  });
}
