import '../styles/album.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { explain } from '../../content/clues';
import { LANGUAGES } from '../../content/languages';
import { categoryName } from '../../content/messages';
import { loadPack } from '../../content/packs';
import { categoriesOf, inCategory, type Pack } from '../../content/words';
import { capital } from '../../core/alphabet';
import { useUi } from '../context';
import { useLoaded } from '../kit/async';
import { Dialog } from '../kit/Dialog';
import { CategoryDrawing, WordDrawing } from '../kit/Drawing';
import { EachMode } from '../kit/mode-parts';

/** The words that have been won in the language of the words, by category. */
export function AlbumDialog({ onClose }: { onClose: () => void }): JSX.Element | null {
  const { state, t } = useUi();
  const { language, locale } = state.settings;
  const [open, setOpen] = useState<string>();
  const pack = useLoaded(() => loadPack(language), [language], onClose);
  if (!pack) return null;
  const found = new Set(state.found[language]);
  const foundIn = (words: Pack): Pack => words.filter(({ word }) => found.has(word));
  const shelves = categoriesOf(pack)
    .map((category) => ({ category, name: categoryName(t, category), words: inCategory(pack, category) }))
    .map((shelf) => ({ ...shelf, found: foundIn(shelf.words) }))
    .filter((shelf) => shelf.found.length > 0)
    .sort((a, b) => a.name.localeCompare(b.name, locale));
  const shelf = shelves.find(({ category }) => category === open);
  return (
    <Dialog title={t.album} kind={shelves.length > 8 ? 'wide' : undefined} onClose={onClose}>
      <EachMode part="InAlbum" />
      <p class="hint">
        {LANGUAGES[language]} · {t.rightOf(foundIn(pack).length, pack.length)}. {t.albumHint}
      </p>
      <div class="shelves">
        {shelves.map(({ category, name, words, found: own }) => (
          <button
            key={category}
            type="button"
            style={{ '--share': own.length / words.length }}
            onClick={() => setOpen(category)}
          >
            <CategoryDrawing category={category} />
            {name} <small>{t.rightOf(own.length, words.length)}</small>
          </button>
        ))}
      </div>
      {shelf && (
        <Dialog
          title={`${shelf.name} · ${t.rightOf(shelf.found.length, shelf.words.length)}`}
          kind="wide"
          onClose={() => setOpen(undefined)}
        >
          <Cards words={shelf.found} />
        </Dialog>
      )}
    </Dialog>
  );
}

function Cards({ words }: { words: Pack }): JSX.Element {
  const { language, locale } = useUi().state.settings;
  const cards = useLoaded(
    () =>
      Promise.all(
        words
          .toSorted((a, b) => a.word.localeCompare(b.word, language))
          .map(async (entry) => ({ word: entry.word, ...(await explain(entry, language, locale)) })),
      ),
    [words.length, language, locale],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list is scrolled by keyboard once it has the focus
    <ul class="cards" tabIndex={0}>
      {cards?.map(({ word, written = word, meaning, emoji }) => (
        <li key={word}>
          {emoji ? (
            <WordDrawing emoji={emoji} />
          ) : (
            <span class="drawing initial" aria-hidden="true">
              {capital(language, [...word][0] ?? '')}
            </span>
          )}
          <p>
            <b lang={language} translate={false}>
              {written}
            </b>{' '}
            <small>{meaning}</small>
          </p>
        </li>
      ))}
    </ul>
  );
}
