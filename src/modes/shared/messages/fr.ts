import { plural } from '../../../content/messages/fr';
import type { RoadMessages } from './en';

export const fr: RoadMessages = {
  lands: {
    farm: 'La ferme',
    forest: 'La forêt',
    coast: 'La côte',
    mountains: 'La montagne',
    desert: 'Le désert',
    town: 'La ville',
  },
  twists: {
    golden: 'Si la touche dorée est bonne, une vie revient.',
    covered: 'Chaque bonne lettre dévoile l’image.',
    carry: 'Les lettres trouvées passent au mot suivant.',
    pair: 'Deux mots pour un seul clavier.',
    vowels: 'Deux voyelles seulement. Le reste vient à la fin.',
    perch: 'Le corbeau bloque une rangée à chaque tour.',
    backwards: 'Le mot est écrit à l’envers.',
    duel: 'Duel\u00a0! Le corbeau change de mot pour esquiver.',
  },
  goldenKey: 'la touche dorée',
  vowel: 'voyelle',
  costsLife: 'Coûte une vie.',
  crowLeft: (n) => plural(n, { one: 'Coincé\u00a0: plus que # mot', other: 'Il reste # mots au corbeau' }),
  duelWon: 'Corbeau battu\u00a0!',
  yourSpelling: 'Ce que tu as écrit',
  slipKinds: { missing: 'il manque\u00a0:', extra: 'est en trop', changed: 'devrait être' },
};
