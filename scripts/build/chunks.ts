import type { Rolldown } from 'vite';

/**
 * Left to itself the bundler parts the mode that plays a link into a dozen files, because other modes share pieces of
 * it. A browser fetches six at a time from a plain host, so the rest would each cost a pupil a round trip. A module goes,
 * with all that it imports, to the first group that takes it.
 */
export const GROUPS: Rolldown.CodeSplittingGroup[] = [
  // Once there are groups, the first script stays whole only as one of them.
  { name: 'start', tags: ['$initial'] },
  // The run, the Journey, Players and Scores need these three, and nothing else of lists.
  { name: 'packing', test: /lists[\\/]link[\\/]packing\.ts$/ },
  { name: 'shared-en', test: /modes[\\/]shared[\\/]messages[\\/]en\.ts$/ },
  { name: 'others', test: /app[\\/]others\.ts$/ },
  { name: 'list', test: /modes[\\/]list[\\/]index\.ts$/ },
];
