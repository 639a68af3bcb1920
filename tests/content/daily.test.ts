import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { writeSchedules } from '../../scripts/words/daily';
import { offence } from '../../scripts/words/screen';
import { hasClues, LANGUAGE_CODES } from '../../src/content/languages';
import { asset, keyless, lines, repeats } from './assets';

/** Length and start of the SHA-256. A change to any line here changes some day's word for every player. */
const PINS = {
  en: [1214, '325b460ce133b396'],
  es: [415, 'bd35dd32b7c4f3b3'],
  fr: [384, '2b76270e23ee58ac'],
  de: [400, '3a3b32d4766f97be'],
  pt: [404, '60beab6d69b9ab26'],
  it: [418, '240ef8de8cce88aa'],
  pl: [405, 'e35bae6626cfbc7d'],
  tr: [354, '7b7dd649e9b5c859'],
  ru: [410, '05bb75cece5abe44'],
  uk: [404, '2b0505aad90ee796'],
  el: [414, 'afd9c1d0b16dc43e'],
  nl: [419, 'b220794b3ef52d2e'],
  sv: [398, 'a073ffa04c974eca'],
  da: [400, '90973247e4679466'],
  no: [397, 'fe4e04081fdcecd7'],
  fi: [436, '62f174661040bd33'],
  is: [413, '5dfd759a1bf55cac'],
  cs: [442, '34ec4903e44d0075'],
  hu: [424, 'b9dc542c6485066f'],
  ro: [424, '5704af5a294f8209'],
  sk: [430, '2726171a6029d3e3'],
  sl: [409, 'ece60eeb81fc5a1e'],
  hr: [411, '992f97d0ca4a5104'],
  bs: [409, 'dfb366cee94c7f29'],
  sr: [398, '7b13955fa4d8afec'],
  bg: [430, 'e49b3caa9b51e4dd'],
  mk: [415, 'd8f8dc22d79a4d42'],
  be: [430, 'c9f4b1d3aad69d1e'],
  et: [450, '49c8d66c227b4e04'],
  lv: [445, '1ab0045abe7480f4'],
  lt: [439, 'f17458ef17aefa4e'],
  ca: [413, '0b69faf591fbedb9'],
  gl: [417, '52b1e6d6c6c6d0f5'],
  eu: [302, 'c6b5b16400aafc92'],
  af: [414, 'e93c54172c945213'],
  sq: [392, '31002e36dc3db2b6'],
  az: [375, '4a52eb36ace1c851'],
  hy: [403, '0b8a9b1bfadb06ad'],
  ka: [413, '8f8fe2b9b0531750'],
  kk: [364, 'b0ca2bec35843517'],
  id: [359, '98ed1dd8db44c045'],
};

describe.each(LANGUAGE_CODES)('the %s schedule', (language) => {
  const path = `daily/${language}.txt`;
  const days = lines(path).map((line) => line.split('\t'));
  const words = days.map(([word]) => word);

  test('is frozen', () => {
    const hash = createHash('sha256').update(asset(path)).digest('hex');
    expect([days.length, hash.slice(0, 16)]).toEqual(PINS[language]);
  });

  test('lasts long enough without a repeat', () => {
    expect(days.length).toBeGreaterThanOrEqual(language === 'en' ? 730 : hasClues(language) ? 300 : 250);
    expect(repeats(words, language)).toEqual([]);
  });

  test('has a winnable single word, a clue and a category for each day', () => {
    const shape = language === 'en' ? /^[a-z]{5,10}\t[^\t]+\t[a-z]+$/ : /^\p{L}{4,12}\t[^\t]+\t[a-z]+$/u;
    expect(lines(path).filter((line) => !shape.test(line))).toEqual([]);
    expect(keyless(words, language)).toEqual([]);
  });

  test('passes the screen, and no clue contains its answer', () => {
    expect(days.filter(([word, clue]) => offence(word, language) ?? offence(clue, language))).toEqual([]);
    expect(days.filter(([word, clue]) => clue.toLowerCase().includes(word))).toEqual([]);
  });
});

test('the script leaves a schedule alone, and writes a missing one the same way each time', () => {
  const root = mkdtempSync(join(tmpdir(), 'daily-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const [kept, lost] = ['en', 'es'].map((language) => join(root, `daily/${language}.txt`));
  writeSchedules(root);
  const first = readFileSync(lost, 'utf8');
  writeFileSync(kept, 'frozen');
  rmSync(lost);
  writeSchedules(root);
  expect(readFileSync(kept, 'utf8')).toBe('frozen');
  expect(readFileSync(lost, 'utf8')).toBe(first);
});
