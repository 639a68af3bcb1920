import type { Messages } from './messages/en';

/** The first of each gives the group its picture. */
export const CATEGORY_GROUPS: Record<keyof Messages['categoryGroups'], string[]> = {
  nature: ['animals', 'nature', 'weather', 'space', 'science', 'programming'],
  everyday: ['food', 'home', 'family', 'body', 'clothes', 'school', 'jobs', 'transport'],
  world: ['countries', 'cities', 'places', 'history'],
  pastimes: ['fantasy', 'sports', 'music', 'books', 'movies', 'cinema'],
  language: ['greetings', 'actions', 'describing', 'colours', 'numbers', 'time', 'sayings'],
};
