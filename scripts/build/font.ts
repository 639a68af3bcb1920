import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

/** The font file that every first visit fetches. */
export const FIRST_FONT = /nunito-latin-\d/;

const range = (first: number, last: number): string =>
  String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

/** Every letter of that file, and the signs that the twelve languages write with. The system's font draws any other. */
const KEPT_CHARACTERS = `${range(0x20, 0x7e)}${range(0xc0, 0xff)}ıŒœʼºª\u00a0\u2009¡¿«»·•©°£€‘’“”„…–—−`;

/** Takes fractions, rare signs and alternative forms out of the first font, which are a third of its weight. */
export function leanFont(): Plugin {
  return {
    name: 'lean-font',
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'asset' && FIRST_FONT.test(file.fileName))
          file.source = await subsetFont(Buffer.from(file.source), KEPT_CHARACTERS, { noLayoutClosure: true });
    },
  };
}
