import type { Plugin } from 'vite';
import { isLanguage, LANGUAGE_CODES } from '../../src/content/languages';
import { compile } from '../words/compile';

/** Serves `virtual:packs`: the word files, compiled into one module per language. */
export function packs(): Plugin {
  return {
    name: 'packs',
    resolveId: (id) => (/^virtual:(packs|words-\w+)$/.test(id) ? `\0${id}` : undefined),
    load(id) {
      if (id === '\0virtual:packs') {
        const others = LANGUAGE_CODES.filter((code) => code !== 'en');
        const loaders = others.map((code) => `${code}: () => import('virtual:words-${code}')`);
        return `export { default as english } from 'virtual:words-en'; export const loaders = { ${loaders.join()} };`;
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
    load: (id) => (id === '\0virtual:words-en' ? reader : undefined),
    transformIndexHtml: () => [
      {
        tag: 'script',
        attrs: { type: 'application/json', id: 'words' },
        children: JSON.stringify(compile('en')).replaceAll('<', '\\u003c'),
        injectTo: 'body',
      },
    ],
  };
}
