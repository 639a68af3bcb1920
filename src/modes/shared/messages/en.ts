import { plural } from '../../../content/messages/en';

export const en = {
  lands: {
    farm: 'The Farm',
    forest: 'The Forest',
    coast: 'The Coast',
    mountains: 'The Mountains',
    desert: 'The Desert',
    town: 'The Town',
  },
  twists: {
    golden: 'If the golden key hits, a lost life comes back.',
    covered: 'Each hit uncovers more of the picture.',
    carry: 'Found letters carry into the next word.',
    pair: 'Two words share one keyboard.',
    vowels: 'Try only two vowels. The rest come last.',
    perch: 'The crow bars a row of keys each turn.',
    backwards: 'The word is written backwards.',
    duel: 'A duel! The crow switches words to dodge you.',
  },
  goldenKey: 'the golden key',
  vowel: 'vowel',
  costsLife: 'Costs a life.',
  crowLeft: (n: number): string => plural(n, { one: 'Cornered: # word left', other: 'The crow has # words left' }),
  duelWon: 'You beat the crow!',
  yourSpelling: 'Your spelling',
  slipKinds: { missing: 'missing:', extra: 'is extra', changed: 'should be' },
};

/** The lands and the twists, for the modes that travel through them. */
export type RoadMessages = typeof en;
