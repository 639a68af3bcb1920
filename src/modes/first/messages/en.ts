import type { english } from './card';

export const en = {
  pictureBook: 'Picture book',
};

export type FirstMessages = typeof en & typeof english;
