// Prints the table of win rates in docs/contributing/difficulty.md.
import { hasClues, LANGUAGE_CODES } from '../../src/content/languages';
import { unpack } from '../../src/content/words';
import { compile } from './compile';
import { SKILLS } from './players';
import { winRates } from './win-rates';

const ROUNDS_PER_LEVEL = 1000;

const started = performance.now();
const packs = LANGUAGE_CODES.filter(hasClues).map((language) => ({ language, pack: unpack(compile(language)) }));
const seconds = (performance.now() - started) / 1000;

console.log('| Language | Words | Tapper | Casual | Skilled |\n|---|---|---|---|---|');
for (const { language, pack } of packs) {
  const cells = [SKILLS.tapper, SKILLS.casual, SKILLS.skilled].map((skill) =>
    winRates(pack, language, skill, ROUNDS_PER_LEVEL)
      .map((rate) => Math.round(rate * 100))
      .join(' / '),
  );
  console.log(`| ${[language, pack.length, ...cells].join(' | ')} |`);
}
console.log(`\nPercent won at easy / medium / hard. Rating these packs took ${seconds.toFixed(1)} s.`);
