import type { JSX } from 'preact';
import { chosenCategory, wordsIn } from '../../app/modes/deal';
import { categoryName } from '../../app/present/wording';
import { KEYBOARDS } from '../../content/keyboards';
import { LANGUAGE_CODES, LANGUAGES } from '../../content/languages';
import { categoriesOf } from '../../content/words';
import { LEVELS } from '../../core/deck';
import { underWay } from '../../core/game';
import { useUi } from '../context';
import { Dialog } from '../kit/Dialog';
import { Choice, Select, Switch } from '../kit/fields';

export function WordsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { state, t, set } = useUi();
  const { language, locale, level, strict, ruleSet } = state.settings;
  const byName = (a: string, b: string): number => categoryName(t, a).localeCompare(categoryName(t, b), locale);
  const special = ['practise', ...(ruleSet === 'coder' ? ['coder'] : [])].filter(
    (name) => wordsIn(state, name).length > 0,
  );
  const categories = ['all', ...special, ...categoriesOf(state.pack).sort(byName)];
  return (
    <Dialog title={t.words} onClose={onClose}>
      {underWay(state.games.play) && <p class="hint">{t.fromNextWord}</p>}
      <Choice
        label={t.difficulty}
        value={level}
        options={LEVELS.map((name) => [name, t.levels[name]])}
        hint={t.levelHints[level]}
        onChange={(level) => set({ level })}
      />
      <Choice
        label={t.category}
        value={chosenCategory(state)}
        options={categories.map((name) => [name, categoryName(t, name)])}
        onChange={(category) => set({ category })}
      />
      <Select
        label={t.wordLanguage}
        value={language}
        options={LANGUAGE_CODES.map((code) => [code, LANGUAGES[code]])}
        onChange={(language) => set({ language })}
      />
      {'accents' in KEYBOARDS[language] && (
        <Switch label={t.strict} value={strict} onChange={(strict) => set({ strict })} />
      )}
    </Dialog>
  );
}
