import type { FirstMessages } from './en';

export const es: FirstMessages = {
  firstWords: 'Primeras palabras',
  firstWordsHint: 'Para niños de 5 a 7 años: dibujos, y nada que leer ni borrar.',
  pictureBook: 'Libro de dibujos',
};
