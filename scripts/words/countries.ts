import type { Language } from '../../src/content/languages';
import { dataLines, packageJson } from './files';
import { plainName } from './nouns';

type Containment = { supplemental: { territoryContainment: Record<string, { _contains: string[] }> } };
type Territories = { main: Record<string, { localeDisplayNames: { territories: Record<string, string> } }> };

const GROUPS = packageJson<Containment>('cldr-core/supplemental/territoryContainment.json').supplemental
  .territoryContainment;
const MEMBERS = (GROUPS.UN?._contains ?? []).toSorted();
const NORTH_AMERICA = '003';
/**
 * The Caribbean, Central, South and North America, then Africa, Asia, Europe and Oceania, by UN M49 code.
 * Finer regions would give answers away (Micronesia, Southern Africa).
 */
const REGIONS = ['029', '013', '005', NORTH_AMERICA, '002', '142', '150', '009'];
const LETTER_TO_FLAG = 0x1f1e6 - 'A'.charCodeAt(0);

/** The members of the United Nations, each with its flag. */
export function countries(language: Language): { word: string; emoji: string }[] {
  const lines = dataLines('countries.txt');
  return MEMBERS.map((code) => {
    const start = `${language} ${code} `;
    const respelt = lines.find((line) => line.startsWith(start))?.slice(start.length);
    return { word: respelt ?? territoryName(code, language), emoji: flag(code) };
  });
}

/** The name of each member's part of the world, by flag. */
export function regions(language: Language): Record<string, string> {
  return Object.fromEntries(MEMBERS.map((code) => [flag(code), territoryName(regionOf(code), language)]));
}

function regionOf(code: string): string {
  // M49 files Mexico under Central America, which is not what schools teach.
  if (code === 'MX') return NORTH_AMERICA;
  const region = REGIONS.find((group) => contains(group, code));
  if (!region) throw new Error(`CLDR puts ${code} in no region`);
  return region;
}

function contains(group: string, code: string): boolean {
  return group === code || (GROUPS[group]?._contains ?? []).some((part) => contains(part, code));
}

function territoryName(code: string, language: Language): string {
  const file = packageJson<Territories>(`cldr-localenames-full/main/${language}/territories.json`);
  const name = file.main[language]?.localeDisplayNames.territories[code];
  if (!name) throw new Error(`CLDR has no name for ${code} in ${language}`);
  return plainName(name);
}

function flag(code: string): string {
  return String.fromCodePoint(...[...code].map((letter) => letter.charCodeAt(0) + LETTER_TO_FLAG));
}
