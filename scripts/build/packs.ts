import type { Plugin, Rolldown } from 'vite';
import { LANGUAGE_CODES, type Language } from '../../src/content/languages';
import { LOCALES, type Locale } from '../../src/content/messages';
import type { Packed } from '../../src/content/words';
import { CODER_WORDS } from '../../src/core/rules';
import { compile } from '../words/compile';
import { categoryDrawings, drawingFiles } from '../words/drawings';
import { readEntries } from '../words/entries';
import { readRows, table } from '../words/files';
import { glossaryOf } from '../words/glossary';

const compiled = new Map<Language, Packed>();

function packOf(language: Language): Packed {
  const packed = compiled.get(language) ?? compile(language);
  compiled.set(language, packed);
  return packed;
}

/** How many words of each category come with the page, by level. A new player starts on Medium. */
const STARTERS = [1, 2, 1];

/** Enough English for a first round under any choices, taken at even steps through each level. */
function starterWords(): Packed {
  const few = (text: string, level: number): string => {
    const lines = text.split('\n');
    const step = Math.ceil(lines.length / (STARTERS[level] ?? 1));
    return lines.filter((line, index) => index % step === 0 || CODERS.test(line)).join('\n');
  };
  return Object.fromEntries(Object.entries(packOf('en')).map(([category, texts]) => [category, texts.map(few)]));
}

const CODERS = new RegExp(`^(${CODER_WORDS.join('|')})\t`, 'i');

const loadersOf = (name: string, keys: readonly string[]): string =>
  `export const loaders = { ${keys.map((key) => `${key}: () => import('virtual:${name}-${key}')`).join()} };`;

const dataModule = (data: unknown): string => `export default ${JSON.stringify(data)};`;

/** Drawings are fetched as JSON, because a module could never be let go of. Outside a build there are no files. */
function drawingAddresses(plugin: Rolldown.PluginContext, building: boolean): string {
  const addresses = drawingFiles().map((file, index) => {
    const source = JSON.stringify(file);
    return building
      ? `import.meta.ROLLUP_FILE_URL_${plugin.emitFile({ type: 'asset', name: `drawings-${index}.json`, source })}`
      : JSON.stringify(`data:application/json,${encodeURIComponent(source)}`);
  });
  return `export default [${addresses}];`;
}

/** The glossaries but the English one name the same things, so they share one file of keys. */
const glossaryKeys = (): string[] => Object.keys(glossaryOf('nl').names).sort();

function glossary(locale: Locale): string {
  const { names, ...rest } = glossaryOf(locale);
  if (locale === 'en') return dataModule({ names, ...rest });
  return `import keys from 'virtual:meanings';
    const names = ${JSON.stringify(
      glossaryKeys()
        .map((key) => names[key])
        .join('\n'),
    )}.split('\\n');
    export default { ...${JSON.stringify(rest)}, names: Object.fromEntries(keys.map((key, at) => [key, names[at]])) };`;
}

/** A day's clue and category are left out while its word is in the pack, which has them. */
function schedule(language: Language): string[][] {
  const shipped = new Set(readEntries(language).map(({ word }) => word));
  return readRows(`daily/${language}.txt`).map((day) => (shipped.has(day[0] ?? '') ? day.slice(0, 1) : day));
}

/** One language's messages from every folder, as one module. A file for each folder would slow the offline copy. */
function translation(locale: string, folders = '/src/**'): string {
  return `const pieces = import.meta.glob('${folders}/messages/${locale}.ts', { eager: true, import: '${locale}' });
    export default Object.assign({}, ...Object.values(pieces));`;
}

/** Serves the modules of `src/content/virtual.d.ts`: words, meanings and messages by language, and the drawings of words. */
export function packs(page?: 'alone'): Plugin {
  const modules: Record<string, (key: string, plugin: Rolldown.PluginContext) => string> = {
    packs: () => loadersOf('words', LANGUAGE_CODES),
    words: (language) => dataModule(packOf(language as Language)),
    starter: () => dataModule(starterWords()),
    glossaries: () => loadersOf('glossary', LOCALES),
    glossary: (locale) => glossary(locale as Locale),
    meanings: () => dataModule(glossaryKeys()),
    schedules: () => loadersOf('schedule', LANGUAGE_CODES),
    schedule: (language) => dataModule(table(schedule(language as Language))),
    translations: () =>
      loadersOf(
        'messages',
        LOCALES.filter((locale) => locale !== 'en'),
      ),
    messages: (locale) => translation(locale),
    category: () => dataModule(categoryDrawings()),
    drawings: (_, plugin) => drawingAddresses(plugin, building),
  };
  // The page of one assignment has none of the game's own words, and only the messages of what it can show.
  if (page) {
    const none = (): string => `export const loaders = new Proxy({}, { get: () => async () => ({ default: {} }) });`;
    const nothing = (): string => dataModule({});
    const messages = (locale: string): string =>
      translation(locale, '/src/{content,editions,homework,modes/list,modes/shared}');
    Object.assign(modules, { packs: none, glossaries: none, starter: nothing, category: nothing, messages });
  }
  let building = false;
  const partsOf = (id: string): string[] => id.match(/^\0?virtual:(\w+)(?:-(\w+))?$/)?.slice(1) ?? [];
  return {
    name: 'packs',
    configResolved({ command }) {
      building = command === 'build';
    },
    resolveId: (id) => (modules[partsOf(id)[0] ?? ''] && !id.startsWith('\0') ? `\0${id}` : undefined),
    load(id) {
      const [name = '', key = ''] = partsOf(id);
      return modules[name]?.(key, this);
    },
  };
}
