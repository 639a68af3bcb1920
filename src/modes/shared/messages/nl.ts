import { plural } from '../../../content/messages/nl';
import type { RoadMessages } from './en';

export const nl: RoadMessages = {
  lands: {
    farm: 'De boerderij',
    forest: 'Het bos',
    coast: 'De kust',
    mountains: 'De bergen',
    desert: 'De woestijn',
    town: 'De stad',
  },
  twists: {
    golden: 'Gouden toets raak? Je krijgt een leven terug.',
    covered: 'Elke goede letter toont meer van het plaatje.',
    carry: 'Goede letters gaan mee naar het volgende woord.',
    pair: 'Twee woorden delen één toetsenbord.',
    vowels: 'Hooguit twee klinkers. De rest komt op het eind.',
    perch: 'De kraai blokkeert elke beurt een rij toetsen.',
    backwards: 'Het woord staat achterstevoren.',
    duel: 'Een duel! De kraai wisselt stiekem van woord.',
  },
  goldenKey: 'de gouden toets',
  vowel: 'klinker',
  costsLife: 'Kost een leven.',
  crowLeft: (n) => plural(n, { one: 'In het nauw: nog # woord', other: 'De kraai heeft nog # woorden' }),
  duelWon: 'Kraai verslagen!',
  yourSpelling: 'Jouw spelling',
  slipKinds: { missing: 'ontbreekt:', extra: 'is te veel', changed: 'moet zijn' },
};
