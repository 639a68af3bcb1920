import { plural } from '../../../content/messages/en';

export const english = {
  journey: 'Journey',
  starCount: (n: number): string => plural(n, { one: '# star', other: '# stars' }),
};
