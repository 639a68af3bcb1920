// Pupils type their own names, so one may come under several and two under one. The teacher has the last word.
import { LONGEST_NAME } from '../app/players';
import { tidy } from '../core/alphabet';
import { factOf, folded } from './classes';
import type { HandIn } from './marks';
import { overlap, type Pupil, type Register, senderOf } from './register';

type Facts = Record<string, string>;

/** A question for the teacher, with what each answer would say of her class. */
export interface Doubt {
  /** One name, if two may share it. */
  names: [string, string?];
  one: Facts;
  two: Facts;
}

const wordsIn = (name: string): string[] =>
  folded(name)
    .normalize('NFD')
    .replace(/\p{M}|\(\d+\)$/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** `Sam`, `Sam B`, `Samuel Brown` and `Brown, Sam`: each word of the shorter begins a word of the longer. */
function mayBeOne(a: string[], b: string[]): boolean {
  const [shorter = [], longer = []] = [a, b]
    .sort((x, y) => x.join('').length - y.join('').length)
    .map((words) => [...words]);
  const begins = (word: string, at: number) => (other: string) =>
    other === word || (other.startsWith(word) && /\p{L}$/u.test(word) && (at > 0 || word.length > 2));
  return (
    shorter.length > 0 &&
    shorter.every((word, at) => {
      const found = longer.findIndex(begins(word, at));
      return found >= 0 && longer.splice(found, 1);
    })
  );
}

const resultsOf = ({ tries }: Pupil): HandIn[] => [...tries.values()].flat().flatMap(({ results }) => results);

/** Gives results to a pupil, and with them all that come from the same senders. */
export function givenTo(name: string, results: HandIn[]): Facts {
  return Object.fromEntries(results.map((result) => [`is/${senderOf(result)}`, name]));
}

/** Gives all of a pupil's results another name, and those that come under his names from now on. */
export function renamed(pupil: Pupil, name: string): Facts {
  const names = [pupil.name, ...resultsOf(pupil).map((result) => result.pupil)];
  const roll = pupil.onRoll && { [`pupil/${folded(pupil.name)}`]: '', [`pupil/${folded(name)}`]: name };
  return {
    ...Object.fromEntries(names.map((one) => [`is/${folded(one)}`, name])),
    ...givenTo(name, resultsOf(pupil)),
    ...roll,
  };
}

const unnumbered = (name: string): string => name.replace(/ \(\d+\)$/, '');

/** A number after a name was put there to tell two pupils apart. */
const areNamesakes = (a: Pupil, b: Pupil): boolean => folded(unnumbered(a.name)) === folded(unnumbered(b.name));

export function namesakeOf(name: string, pupils: Pupil[], nth = 2): string {
  const next = `${unnumbered(name)} (${nth})`;
  return pupils.some((pupil) => folded(pupil.name) === folded(next)) ? namesakeOf(name, pupils, nth + 1) : next;
}

const apart = (a: string, b: string): string => `apart/${[a, b].map(folded).sort().join('/')}`;

/** The first question that has not been answered. */
export function doubtIn({ of, pupils }: Register): Doubt | undefined {
  for (const pupil of pupils) {
    for (const [id, [first, ...later]] of pupil.tries) {
      // Nobody has two first tries at a word, unless he began again on another device.
      const rival = later
        .flatMap(({ results }) => results)
        .find(
          (result) =>
            !factOf(of, `is/${senderOf(result)}`) &&
            first?.results.some(
              (other) =>
                other.attempt === result.attempt && senderOf(other) !== senderOf(result) && overlap(other, result),
            ),
        );
      if (!rival) continue;
      const waiting = pupils.find((one) => one.onRoll && areNamesakes(one, pupil) && !one.tries.has(id));
      const other = waiting?.name ?? namesakeOf(pupil.name, pupils);
      return {
        names: [pupil.name],
        one: givenTo(pupil.name, [rival]),
        two: { ...givenTo(other, [rival]), [apart(pupil.name, other)]: 'yes' },
      };
    }
  }
  const named = pupils.map((pupil) => ({ pupil, words: wordsIn(pupil.name) }));
  for (const { pupil, words } of named.filter(({ pupil }) => !pupil.onRoll)) {
    const alike = named
      .filter((other) => !areNamesakes(other.pupil, pupil) && mayBeOne(words, other.words))
      .map((other) => other.pupil);
    const [other] = alike
      .filter(({ name }) => !factOf(of, apart(pupil.name, name)))
      .sort((a, b) => Number(b.onRoll) - Number(a.onRoll));
    if (!other) continue;
    const [stays, goes] = other.onRoll || other.name.length >= pupil.name.length ? [other, pupil] : [pupil, other];
    // Where the name would fit another pupil too, only these senders are given away.
    const one = alike.length > 1 ? givenTo(stays.name, resultsOf(goes)) : renamed(goes, stays.name);
    return { names: [pupil.name, other.name], one, two: { [apart(pupil.name, other.name)]: 'yes' } };
  }
  return undefined;
}

/** The names in a pasted text: one on a line, or on one line with commas between. Numbers and addresses are left out. */
export function namesIn(text: string): string[] {
  const lines = text.split(/\r?\n/).filter(tidy);
  const isRow = lines.length === 1 && text.split(/[,;]/).length > 2;
  const names = (isRow ? text.split(/[,;]/) : lines).map((line) =>
    tidy(line.replace(/^\s*(?:\d+[.)\t ]|[-•*] )/, '').replace(/\S+@\S+/g, '')).slice(0, 2 * LONGEST_NAME),
  );
  // Two lines with one name are two pupils.
  const counts = new Map<string, number>();
  return names.filter(Boolean).map((name) => {
    const nth = (counts.get(folded(name)) ?? 0) + 1;
    counts.set(folded(name), nth);
    return nth > 1 ? `${name} (${nth})` : name;
  });
}
