import type { FirstMessages } from './en';

export const pt: FirstMessages = {
  firstWords: 'Primeiras palavras',
  firstWordsHint: 'Para crianças de 5 a 7 anos: figuras, e nada para ler ou apagar.',
  pictureBook: 'Livro de figuras',
};
