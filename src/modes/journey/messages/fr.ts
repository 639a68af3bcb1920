import { plural } from '../../../content/messages/fr';
import type { RoadMessages } from '../../shared/messages/en';
import type { JourneyMessages } from './en';

export const fr: Omit<JourneyMessages, keyof RoadMessages> = {
  journey: 'Voyage',
  journeyIntro: 'Le corbeau s’est envolé avec son chapeau. Rattrape-le\u00a0!',
  previousLand: 'Pays précédent',
  nextLand: 'Pays suivant',
  stop: (n) => `Étape ${n}`,
  playStop: (n) => `Jouer l’étape ${n}`,
  continueStop: (n) => `Suite de l’étape ${n}`,
  locked: 'Pas encore atteinte',
  starCount: (n) => plural(n, { one: '# étoile', other: '# étoiles' }),
  starRule: (three, two) => `Perds au plus ${three} vies pour ★★★, ou ${two} pour ★★.`,
  stopCleared: 'Étape réussie\u00a0!',
  stopLost: 'Rien n’est perdu. Réessaie avec d’autres mots.',
  stopAtStake: 'L’étape recommence avec d’autres mots.',
  tryAgain: 'Réessayer',
  walkOn: 'En route',
  leaveStopQuestion: 'Jouer une autre étape\u00a0?',
  leaveStopWarning: (n) => `L’étape ${n} est en cours et serait à recommencer.`,
  theEnd: 'Fin',
  ending: 'C’était donc ça\u00a0! Le corbeau cherchait un nid. Il laisse son chapeau aux oisillons, qui le couronnent.',
  walkAgain: 'Repartir, en plus dur',
  secondWalk: 'Second voyage',
  hat: 'Chapeau',
  ownHat: 'Le sien',
  hats: {
    straw: 'De paille',
    archer: 'À plume',
    pirate: 'Tricorne',
    bobble: 'Bonnet',
    explorer: 'D’explorateur',
    crown: 'Couronne',
  },
  hatWon: (name) => `Chapeau gagné\u00a0: ${name}\u00a0!`,
  hatsToWin: 'Chaque duel du Voyage rapporte un chapeau.',
};
