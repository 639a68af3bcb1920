import { plural } from '../../../content/messages/en';

export const english = {
  review: 'Review',
  dueWords: (n: number): string => plural(n, { one: '# word is due', other: '# words are due' }),
};
