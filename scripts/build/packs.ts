import type { Plugin } from 'vite';
import { LANGUAGE_CODES, type Language } from '../../src/content/languages';
import { LOCALES, type Locale } from '../../src/content/messages';
import type { Packed } from '../../src/content/words';
import { CODER_WORDS } from '../../src/core/rules';
import { compile } from '../words/compile';
import { categoryDrawings, drawingFiles } from '../words/drawings';
import { glossaryOf } from '../words/glossary';

const compiled = new Map<Language, Packed>();

function packOf(language: Language): Packed {
  const packed = compiled.get(language) ?? compile(language);
  compiled.set(language, packed);
  return packed;
}

/** How many words of each category come with the page, by level. A new player starts on Easy. */
const STARTERS = [2, 1, 1];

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

const loadersOf = (name: string, keys: readonly (string | number)[]): string =>
  `export const loaders = { ${keys.map((key) => `${key}: () => import('virtual:${name}-${key}')`).join()} };`;

/** As JSON, which a browser reads faster than code. */
const dataModule = (data: unknown): string => `export default JSON.parse(${JSON.stringify(JSON.stringify(data))});`;

/** Serves the modules of `src/content/virtual.d.ts`: words and meanings by language, and the drawings of words. */
export function packs(): Plugin {
  let drawings: Record<string, string>[] | undefined;
  const modules: Record<string, (key: string) => string> = {
    packs: () => loadersOf('words', LANGUAGE_CODES),
    words: (language) => dataModule(packOf(language as Language)),
    starter: () => dataModule(starterWords()),
    glossaries: () => loadersOf('glossary', LOCALES),
    glossary: (locale) => dataModule(glossaryOf(locale as Locale)),
    category: () => dataModule(categoryDrawings()),
    drawings(file) {
      drawings ??= drawingFiles();
      return file ? dataModule(drawings[Number(file)]) : loadersOf('drawings', [...drawings.keys()]);
    },
  };
  const moduleOf = (id: string): (() => string) | undefined => {
    const [, name = '', key = ''] = id.match(/^\0?virtual:(\w+)(?:-(\w+))?$/) ?? [];
    const make = modules[name];
    return make && (() => make(key));
  };
  return {
    name: 'packs',
    resolveId: (id) => (moduleOf(id) && !id.startsWith('\0') ? `\0${id}` : undefined),
    load: (id) => moduleOf(id)?.(),
  };
}
