import { describe, expect, it } from 'vitest';
import { compile } from '../../scripts/words/compile';
import { englishRarity } from '../../scripts/words/familiarity';
import { SKILLS } from '../../scripts/words/players';
import { winRates } from '../../scripts/words/win-rates';
import { LANGUAGE_CODES } from '../../src/content/languages';
import { loadPack, loadWholeEnglish } from '../../src/content/packs';
import { categoriesOf, inCategory, unpack } from '../../src/content/words';
import { LEVELS } from '../../src/core/deck';
import { lines } from './assets';

describe.each(LANGUAGE_CODES)('the levels in %s', (language) => {
  it('share out every word of a category, and each get some', async () => {
    const pack = await (language === 'en' ? loadWholeEnglish() : loadPack(language));
    for (const category of categoriesOf(pack)) {
      const entries = inCategory(pack, category);
      const written = lines(`words/${language}/${category}.txt`);
      expect(entries.map(({ word, clue }) => `${word}\t${clue}`).sort()).toEqual(written.sort());
      expect(new Set(entries.map(({ level }) => level))).toEqual(new Set(LEVELS));
    }
  });

  it('are ten points or more apart for a casual player', async () => {
    const [easy = 0, medium = 0, hard = 0] = winRates(await loadPack(language), language, SKILLS.casual, 400);
    expect(easy - medium).toBeGreaterThanOrEqual(0.1);
    expect(medium - hard).toBeGreaterThanOrEqual(0.1);
  });
});

it('rates the same way each time', async () => {
  expect(unpack(compile('en'))).toEqual(await loadWholeEnglish());
});

it('counts a rare English word as harder, and a phrase as its rarest word', () => {
  const rarity = englishRarity();
  expect(rarity('house')).toBeLessThan(rarity('wombat'));
  expect(rarity('house wombat')).toBe(rarity('wombat'));
});

it('has skilled players beat casual ones, who beat a blind tapper', async () => {
  const pack = await loadPack('en');
  const [tapper = 0, casual = 0, skilled = 0] = Object.values(SKILLS).map(
    (skill) => winRates(pack, 'en', skill, 100)[1],
  );
  expect(casual).toBeGreaterThan(tapper);
  expect(skilled).toBeGreaterThan(casual);
});
