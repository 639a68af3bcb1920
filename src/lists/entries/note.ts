import type { Entry } from '../../core/deck';
import { LIST_LIMITS } from '../options';
import { articleOf, isArticle } from './articles';
import { bare, TWO_LETTERS } from './word';

/** Brackets, one level deep and perhaps never closed; phonetics between slashes or with a stress mark; shorthand such as `v.`, `+ Akk.` and `sth`. */
const ASIDE = new RegExp(
  [
    /[(（](?:[^()（）]|\([^()]*\))*(?:[)）]|$)/,
    /\[(?:[^[\]]|\[[^[\]]*\])*(?:\]|$)/,
    /\{[^{}]*\}|【[^【】]*】/,
    /(?<= )\/[^\s/](?:[^/]*[^\s/])?\/(?![\p{L}\d])/u,
    /(?<= )[^\s([/]*[ˈˌː]\S*/,
    /(?<= )(?:n|v|vt|vi|adj|adv|prep|conj|pron|m|f|nm|nf|pl|sg)\.(?=[ ,]|$)/,
    /(?<=\p{L}{3} )(?:m|f|nm|nf|nt)$|(?<= )\+ ?\p{L}{2,12}\.?$/u,
    /(?<![^ ])(?:sth|sb|jd[mn]|etw|qn|qc|qch|qqn)\.?(?![^ ])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

/** `-n`, `¨e`, `"-er`, a dash alone, or one of the endings and genders that dictionaries write without a dash. */
const ENDING =
  /^(?:[äöüÄÖÜ]?[-–—¨"=~]{1,3} ?\p{L}{0,8}|[aeimnsx]|[aeio]s|e[nr]|ae|um|[lnstv]e|nen|in|ère|euse|trice|f|nt|pl|sg)\.?$/u;
const AUXILIARY = /^(?:ist|hat|is|heeft|har) /;
const FORM_BREAK = / ?[,;/] ?/;

/** Parts an entry as it is written into the word to guess and its grammar. `text` must be tidy. */
export function splitNote(text: string): Pick<Entry, 'word' | 'note'> {
  if (text.length > LIST_LIMITS.note || !/[^\p{L}'’-]/u.test(text)) return { word: text };
  const rest = text.replace(ASIDE, '').replace(/ +/g, ' ').trim();
  // A Latin noun lists its genitive before its gender, however unlike the word that is.
  const word =
    /^(\p{L}+), \p{L}+,? [mfn]\.$/u.exec(text)?.[1] ??
    withoutForms(rest === text ? text : rest.replace(/ (?=[,;])|^[,; ]+|[,;/ ]+$/g, ''));
  if (word === text || !TWO_LETTERS.test(word)) return { word: text };
  // What came out of the middle, as in `colo(u)r`, makes sense only in its place. The note is then the whole text.
  return { word, note: text.startsWith(word) ? text.slice(word.length).replace(/^(?:,? )/, '') : text };
}

/** An entry's word and note as one text, which `splitNote` parts again. A note that it would not find gets brackets. */
export function withNote({ word, note }: Pick<Entry, 'word' | 'note'>): string {
  if (!note) return word;
  // Another form follows its slash closely, as in `alto/a`. Phonetics between two slashes stand apart.
  const gaps = /^(?:;|\/(?! |.*\/(?: |$)))/.test(note) ? ['', ' ', ', '] : [' ', ', ', ''];
  const ways = [note, ...gaps.map((gap) => word + gap + note)];
  const found = ways.find((text) => {
    const parts = splitNote(text);
    return parts.word === word && parts.note === note;
  });
  return found ?? `${word} (${note.replace(/[()（）]/g, '').slice(0, LIST_LIMITS.note / 2)})`;
}

function withoutForms(text: string): string {
  // `el/la turista` and `alto/a y guapo/a` have their other forms inside the phrase.
  const phrase = text.replace(/(?<![\p{L}/])(\p{L}+)\/(-?\p{L}+)(?= )/gu, (both, first: string, other: string, at) =>
    (at === 0 && isArticle(first) && isArticle(other)) || (first.length > 2 && ENDING.test(other)) ? first : both,
  );
  for (const { index, 0: mark } of phrase.matchAll(new RegExp(FORM_BREAK, 'g'))) {
    const [head, tail] = [phrase.slice(0, index), phrase.slice(index + mark.length).split(FORM_BREAK)];
    if (mark.includes('/') ? areAlternatives(head, tail, mark !== '/') : areForms(head, tail)) return head;
  }
  return phrase;
}

/** What follows a slash is another form, but for abbreviations (`AC/DC`, `km/h`) and pairs of small words (`and/or`). */
function areAlternatives(head: string, tail: string[], spaced: boolean): boolean {
  const [next = ''] = tail;
  if (!/[\p{L}\p{M}.!?]$/u.test(head)) return false;
  if (head.length > 3 && ENDING.test(next.toLowerCase()) && head !== head.toUpperCase()) return true;
  if (areForms(head, tail)) return true;
  if (head === head.toUpperCase() && head !== head.toLowerCase()) return false;
  if (spaced) return TWO_LETTERS.test(next);
  // In `his/her book` the first form alone would be no entry.
  return head.length > 2 && next.length > 2 && /^\p{L}/u.test(next) && (head.includes(' ') || !next.includes(' '));
}

/** After a comma stand endings, an article, or forms of the same word. Anything else makes a phrase: `Hello, world`. */
function areForms(head: string, tail: string[]): boolean {
  const forms = tail.filter((part) => !ENDING.test(part) && !isArticle(part));
  if (forms.length === 0) return head.length > 2 || /^[-–¨]/.test(tail[0] ?? '');
  const [word = '', ...others] = [head, ...forms].map((form) =>
    bare(form.slice(articleOf(form).length).replace(AUXILIARY, '')),
  );
  if ([word, ...others].some((form) => /[ !?]/.test(form))) return false;
  if (forms.some((form) => AUXILIARY.test(form))) return true;
  if (others.length > 1 && others.every((form) => form !== word && form.startsWith(word.slice(0, 2)))) return true;
  // A Latin noun's stem may part from it early, but the ending of its genitive tells.
  if (
    others.length === 1 &&
    others.every((form) => form.length > word.length && form.startsWith(word.slice(0, 2)) && form.endsWith('is'))
  )
    return true;
  // `cut, cut, cut` is a verb, and `ho, ho, ho` a phrase.
  if (others.length > 1 && others.every((form) => form === word)) return /[td]$/.test(word);
  // Two short words are often alike by chance (`tick, tock`), so they need an article or a third form beside them.
  const marked = tail.length > 1 || forms.some((form) => articleOf(form));
  const consonants = (form: string): string => form.replace(/[aeiou]/g, '');
  const related = (form: string): boolean =>
    form.startsWith(word.slice(0, 3))
      ? marked || (word.length > 2 && forms[0]?.toLowerCase() !== head.toLowerCase())
      : marked && consonants(form) === consonants(word);
  return others.some(related) || (others.length === 2 && others[0] === others[1]);
}
