import { readdirSync } from 'node:fs';
import { strFromU8, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { keyOf } from '../../src/core/alphabet';
import { pick, type Random, seeded } from '../../src/core/random';
import { CLASSIC } from '../../src/core/rules';
import { alphabetForWords, checkWord } from '../../src/lists/alphabet';
import { LINK_PROBLEMS, PROBLEMS } from '../../src/lists/english';
import { makeFragment, parseFragment } from '../../src/lists/link';
import { readList } from '../../src/lists/read';
import { expectFitsPhone, FIXTURES, fixture } from './helpers';

const ROUNDS = Number(process.env.MUTATIONS ?? 400);
const INSERTS = [...'",;\t\n\r\0<&#|İßςŉאक\u0301\u200d\ufeff😀', ' - ', '1. ', '__proto__'].map((text) =>
  strToU8(text),
);

function mutated(original: Uint8Array, random: Random) {
  const bytes = [...original];
  for (let edits = 1 + Math.floor(random() * 4); edits > 0; edits--) {
    const at = Math.floor(random() * bytes.length);
    const inserted = pick([[], [Math.floor(random() * 256)], pick(INSERTS, random), bytes.slice(at, at + 9)], random);
    bytes.splice(at, pick([0, 0, 1, 1, 7], random), ...inserted);
  }
  return Uint8Array.from(bytes);
}

test('a mutated list is playable or explained, and so is its link', async () => {
  const random = seeded(1);
  const names = readdirSync(FIXTURES, { recursive: true, encoding: 'utf8' }).sort();
  const files = names.filter((name) => /\w\.(?!json)/.test(name)).map(fixture);
  for (let round = 0; round < ROUNDS; round++) {
    const strict = random() < 0.3;
    const options = { strict, swap: random() < 0.2, language: pick(['', '', 'tr', 'el', 'az'], random) };
    const reading = await readList(mutated(pick(files, random), random), options);
    if (!reading.ok) {
      expect(PROBLEMS).toHaveProperty(reading.problem);
      continue;
    }
    const { entries, language, alphabet } = reading;
    const words = entries.map(({ word }) => word);
    expectFitsPhone(alphabet);
    expect(words.map(checkWord)).toEqual(words.map((word) => ({ ok: true, word })));
    const letters = words.join('').match(/(?![ªº])[\p{Lu}\p{Ll}\p{Lo}]/gu) ?? [];
    expect(letters.filter((letter) => !keyOf(alphabet, letter))).toEqual([]);
    expect(alphabetForWords(words, language, strict)).toEqual(alphabet);

    const shared = { name: reading.title ?? '', entries, language, strict, rules: CLASSIC, picture: 'gallows' };
    const fragment = makeFragment(shared);
    expect(parseFragment(fragment)).toEqual({ ok: true, shared });
    const parsed = parseFragment(strFromU8(mutated(strToU8(fragment), random)));
    if (parsed.ok) expect(parsed.shared).toEqual(shared);
    else expect(LINK_PROBLEMS).toHaveProperty(parsed.problem);
  }
});
