import { lives, plural } from '../../../content/messages/el';
import type { RoadMessages } from '../../shared/messages/en';
import type { JourneyMessages } from './en';

export const el: Omit<JourneyMessages, keyof RoadMessages> = {
  journey: 'Ταξίδι',
  journeyIntro: 'Το κοράκι τού άρπαξε το καπέλο. Κυνήγησέ το!',
  previousLand: 'Προηγούμενος τόπος',
  nextLand: 'Επόμενος τόπος',
  stop: (n) => `Στάση ${n}`,
  playStop: (n) => `Παίξε τη στάση ${n}`,
  continueStop: (n) => `Συνέχεια: στάση ${n}`,
  locked: 'Δεν έφτασες ακόμα',
  starCount: (n) => plural(n, { one: '# αστέρι', other: '# αστέρια' }),
  starRule: (three, two) => `Χάσε το πολύ ${lives(three)} για ★★★ ή ${two} για ★★.`,
  stopCleared: 'Πέρασες τη στάση!',
  stopLost: 'Δεν χάθηκε τίποτα. Δοκίμασε ξανά με άλλες λέξεις.',
  stopAtStake: 'Η στάση ξαναρχίζει με άλλες λέξεις.',
  tryAgain: 'Πάμε ξανά',
  walkOn: 'Προχώρα',
  leaveStopQuestion: 'Θα παίξεις άλλη στάση;',
  leaveStopWarning: (n) => `Η στάση ${n} δεν έχει τελειώσει και θα αρχίσει από την αρχή.`,
  theEnd: 'Τέλος',
  ending:
    'Να γιατί! Το κοράκι χρειαζόταν φωλιά. Εκείνος χαρίζει το καπέλο του στα πουλάκια κι αυτά του φορούν μια κορόνα.',
  walkAgain: 'Ξανά, πιο δύσκολα',
  secondWalk: 'Δεύτερο ταξίδι',
  hat: 'Καπέλο',
  ownHat: 'Το δικό του',
  hats: {
    straw: 'Ψάθινο καπέλο',
    archer: 'Καπέλο με φτερό',
    pirate: 'Καπέλο πειρατή',
    bobble: 'Σκούφος',
    explorer: 'Καπέλο σαφάρι',
    crown: 'Κορόνα',
  },
  hatWon: (name) => `Ένα καπέλο για σένα: ${name}!`,
  hatsToWin: 'Κάθε μονομαχία στο Ταξίδι χαρίζει ένα καπέλο.',
};
