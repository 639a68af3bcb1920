import * as v from 'valibot';
import type { Card } from '../../app/contract';
import { count, kind, text, words } from '../../app/storage/schemas';
import { bothDeeds, type Deeds } from './deeds';

export const card: Card = {
  name: 'run',
  order: 15,
  needsPacks: true,
  load: async () => (await import('.')).feature,
  within: 'arcade',
  waits: (game) => game.interlude !== 'ending' && (game.round.moves.length > 0 || Object(game).step > 0),
  progress: {
    run: kind<Deeds>(v.object({ bests: v.record(text, count), gradesWon: count, wonWith: words }), bothDeeds),
  },
  link: /^#run[=%]/,
};
