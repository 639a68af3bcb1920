import './book.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { loadedPack, loadPack } from '../../content/packs';
import { categoriesOf } from '../../content/words';
import { useUi } from '../../ui/context';
import { useLoaded } from '../../ui/kit/async';
import { Dialog } from '../../ui/kit/Dialog';
import { CategoryDrawing, WordDrawing } from '../../ui/kit/Drawing';
import { Icon } from '../../ui/kit/Icon';
import { useVoice } from '../../ui/kit/Speak';
import { type Book, bookOf } from './book';
import type { FirstMessages } from './messages/en';

/** The places on the book's cover. */
const PLACES = [0, 1, 2, 3, 4];

function useBook(): Book {
  const { state } = useUi();
  const { language } = state.settings;
  useLoaded(() => loadPack(language), [language]);
  return bookOf(loadedPack(language) ?? [], state);
}

/** The closed book. Its cover has the latest pictures and room for one more, and the word that was just `won` lands in its place. */
export function BookButton({ won: latest }: { won?: string }): JSX.Element {
  const { t } = useUi<FirstMessages>();
  const [open, setOpen] = useState(false);
  const book = useBook();
  const { won, words } = book;
  const row = won.slice(1 - PLACES.length);
  return (
    <>
      <button
        type="button"
        class="book-cover"
        aria-label={t.pictureBook}
        aria-description={t.rightOf(won.length, words.length)}
        onClick={() => setOpen(true)}
      >
        <Icon name="book" />
        {PLACES.map((place) => (
          <span
            key={row[place]?.word ?? place}
            class="place"
            data-new={(latest && row[place]?.word === latest) || undefined}
          >
            {row[place] && <WordDrawing emoji={row[place].emoji} />}
          </span>
        ))}
        <b aria-hidden="true" data-count={won.length} />
      </button>
      {open && <OpenBook {...book} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A page for each kind of thing, with an empty place for every word that is still to win. Pressing a picture says its word. */
function OpenBook({ words, won, onClose }: Book & { onClose(): void }): JSX.Element {
  const { state, t } = useUi<FirstMessages>();
  const { language } = state.settings;
  const speak = useVoice(language);
  const [has, latestFirst] = [new Set(won), won.toReversed()];
  const pages = categoriesOf([...latestFirst, ...words]).map((category) => ({
    category,
    pictures: latestFirst.filter((entry) => entry.category === category),
    empty: words.filter((entry) => entry.category === category && !has.has(entry)),
  }));
  return (
    <Dialog title={`${t.pictureBook} · ${t.rightOf(won.length, words.length)}`} kind="wide" onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long book is scrolled by keyboard once it has the focus */}
      <div class="book-pages" tabIndex={0}>
        {pages.map(({ category, pictures, empty }) => (
          <div key={category} class="book-page">
            {pictures.length === 0 && <CategoryDrawing category={category} />}
            {pictures.map(({ word, emoji }) => {
              const Sticker = speak ? 'button' : 'p';
              return (
                <Sticker key={word} class="sticker" data-repeats onClick={speak ? () => speak(word) : undefined}>
                  <WordDrawing emoji={emoji} />
                  <span lang={language} translate={false}>
                    {word}
                  </span>
                </Sticker>
              );
            })}
            <p class="to-come" aria-hidden="true">
              {empty.map(({ word }) => (
                <span key={word} class="place" />
              ))}
            </p>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
