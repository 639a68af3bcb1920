import type { JSX } from 'preact';
import { idOf } from '../core/deck';
import { hashOf } from '../core/hash';
import { newRound } from '../core/round';
import { CLASSIC } from '../core/rules';
import { viewOf } from '../core/view';
import { alphabetOfList } from '../lists/entries/alphabet';
import { withNote } from '../lists/entries/note';
import { puzzleOf } from '../lists/entries/puzzle';
import type { Playable } from '../lists/options';
import { useUi } from '../ui/context';
import type { HomeworkMessages } from './messages/en';
import { QrCode } from './QrCode';

export type Printable = Playable & { name: string };
export type Parts = Record<'worksheet' | 'bank' | 'key' | 'code', boolean>;

/** The printed pages: the worksheet, its answer key and the QR code, each starting a sheet of its own. */
export function Paper({ list, links, parts }: { list: Printable; links: string[]; parts: Parts }): JSX.Element {
  const { t } = useUi<HomeworkMessages>();
  const { name, language } = list;
  const alphabet = alphabetOfList(list);
  // Shuffled, or the word bank of a sorted list would give every answer. The same each time, so a key fits later copies.
  const shuffled = (id: string): number => hashOf(String(hashOf(id)));
  const entries = [...list.entries].sort((a, b) => shuffled(idOf(a)) - shuffled(idOf(b)));
  const bank = list.entries
    .map((entry) => entry.word.slice(puzzleOf(entry, list).article))
    .sort(new Intl.Collator(language).compare);
  return (
    <>
      {parts.worksheet && (
        <section>
          <p class="heading-lines">
            <span>{t.yourName}</span>
            <span>{t.date}</span>
          </p>
          <h1 dir="auto">{name}</h1>
          {parts.bank && (
            <ul class="bank" lang={language} translate={false}>
              {bank.map((word, at) => (
                <li key={at} dir="auto">
                  {word}
                </li>
              ))}
            </ul>
          )}
          <ol class="questions">
            {entries.map((entry) => {
              const { article, clue } = puzzleOf(entry, list);
              const { tiles } = viewOf(newRound(entry.word, alphabet, CLASSIC, article));
              return (
                <li key={idOf(entry)}>
                  <div>
                    {clue && <p dir="auto">{clue}</p>}
                    <p class="gaps" lang={language} translate={false} dir={alphabet.rightToLeft ? 'rtl' : 'ltr'}>
                      {tiles.map(({ character }, at) =>
                        character ? <span key={at}>{character}</span> : <i key={at} />,
                      )}
                    </p>
                  </div>
                </li>
              );
            })}
          </ol>
        </section>
      )}
      {parts.key && (
        <section>
          <h1>
            <bdi>{name}</bdi> · {t.printParts.key}
          </h1>
          <ol class="answers">
            {entries.map((entry) => (
              <li key={idOf(entry)}>
                <b lang={language} translate={false} dir="auto">
                  {withNote(entry)}
                </b>{' '}
                <bdi>{entry.clue}</bdi>
              </li>
            ))}
          </ol>
        </section>
      )}
      {parts.code &&
        links.map((link, nth) => (
          <section key={link} class="code">
            <h1 dir="auto">{links.length > 1 ? `${name} · ${t.part(nth + 1)}` : name}</h1>
            <p>{t.scanToPlay}</p>
            <QrCode text={link} />
          </section>
        ))}
    </>
  );
}
