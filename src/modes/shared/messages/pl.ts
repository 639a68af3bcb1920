import { wordCount } from '../../../content/messages/pl';
import type { RoadMessages } from './en';

export const pl: RoadMessages = {
  lands: {
    farm: 'Farma',
    forest: 'Las',
    coast: 'Wybrzeże',
    mountains: 'Góry',
    desert: 'Pustynia',
    town: 'Miasto',
  },
  twists: {
    golden: 'Traf złotym klawiszem, a odzyskasz życie.',
    covered: 'Każde trafienie odsłania część obrazka.',
    carry: 'Odkryte litery przechodzą do następnego słowa.',
    pair: 'Dwa słowa, jedna klawiatura.',
    vowels: 'Tylko dwie samogłoski. Reszta na końcu.',
    perch: 'Co ruch wrona blokuje rząd klawiszy.',
    backwards: 'Słowo jest zapisane wspak.',
    duel: 'Pojedynek! Wrona po cichu podmienia słowa.',
  },
  goldenKey: 'złoty klawisz',
  vowel: 'samogłoska',
  costsLife: 'Kosztuje jedno życie.',
  crowLeft: (n) => (n === 1 ? `W potrzasku: zostało ${wordCount(n)}` : `Wrona ma jeszcze ${wordCount(n)}`),
  duelWon: 'Wrona pokonana!',
  yourSpelling: 'Twoja pisownia',
  slipKinds: { missing: 'brakuje:', extra: 'jest zbędne', changed: 'powinno być' },
};
