import type { JSX } from 'preact';
import { categoryName } from '../app/announce';
import { underWay } from '../app/state';
import { categoriesOf } from '../content/words';
import { useUi } from './context';
import { Dialog } from './Dialog';
import { Choice } from './fields';

export function WordsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { state, t, dispatch } = useUi();
  const categories = ['all', ...categoriesOf(state.pack)];
  return (
    <Dialog title={t.words} onClose={onClose}>
      <Choice
        label={t.category}
        value={state.settings.category}
        options={categories.map((category) => [category, categoryName(t, category)])}
        onChange={(category) => dispatch({ type: 'settings', change: { category } })}
      />
      {underWay(state.games.play) && <p class="hint">{t.fromNextWord}</p>}
    </Dialog>
  );
}
