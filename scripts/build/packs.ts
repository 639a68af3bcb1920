import type { Plugin } from 'vite';
import { isLanguage, LANGUAGE_CODES } from '../../src/content/languages';
import type { Packed } from '../../src/content/words';
import { compile } from '../words/compile';

/** Every English word, but only the clues of the easy ones, with which a new player starts. */
function firstWords(): Packed {
  const texts = Object.entries(compile('en')).map(([category, [easy = '', ...harder]]) => [
    category,
    [easy, ...harder.map((text) => text.replace(/\t.*/g, ''))],
  ]);
  return Object.fromEntries(texts);
}

/** Serves `virtual:packs`: the word files, compiled into one module per language. */
export function packs(): Plugin {
  return {
    name: 'packs',
    resolveId: (id) => (/^virtual:(packs|first-words|words-\w+)$/.test(id) ? `\0${id}` : undefined),
    load(id) {
      if (id === '\0virtual:packs') {
        const loaders = LANGUAGE_CODES.map((code) => `${code}: () => import('virtual:words-${code}')`);
        return `export { default as english } from 'virtual:first-words'; export const loaders = { ${loaders.join()} };`;
      }
      if (id === '\0virtual:first-words') {
        return `export default ${JSON.stringify(firstWords())}`;
      }
      const language = id.replace('\0virtual:words-', '');
      return isLanguage(language) ? `export default ${JSON.stringify(compile(language))}` : undefined;
    },
  };
}

/**
 * Moves the English words from the first script into the page, where they travel while the request for that script
 * is still on its way. They are taken out of the page as they are read, because the answer is among them.
 */
export function wordsInPage(): Plugin {
  const reader = `const words = document.getElementById('words'); words.remove(); export default JSON.parse(words.text);`;
  return {
    name: 'words-in-page',
    apply: 'build',
    enforce: 'pre',
    load: (id) => (id === '\0virtual:first-words' ? reader : undefined),
    transformIndexHtml: () => [
      {
        tag: 'script',
        attrs: { type: 'application/json', id: 'words' },
        children: JSON.stringify(firstWords()).replaceAll('<', '\\u003c'),
        injectTo: 'body',
      },
    ],
  };
}
