import { points, words } from '../../../content/messages/el';
import type { ArcadeMessages } from './en';

export const el: ArcadeMessages = {
  arcade: 'Arcade',
  arcadeIntro: 'Η μία λέξη μετά την άλλη, πριν τελειώσει ο χρόνος',
  timed: 'Με χρόνο',
  relaxed: 'Χαλαρά',
  level: (n) => `Επίπεδο ${n}`,
  powers: { open: 'Άνοιγμα', sweep: 'Σκούπα' },
  earned: {
    open: 'Κανένα λάθος! Μπορείς να ανοίξεις ένα γράμμα.',
    sweep: 'Κανένα λάθος! Μπορείς να διώξεις λάθος πλήκτρα με τη σκούπα.',
  },
  swept: (keys) => `Η σκούπα πήρε: ${keys}.`,
  timeUp: 'Τέλος χρόνου!',
  runEnded: (n, score) => `Η παρτίδα σου: ${words(n)}, ${points(score)}`,
  endsRun: 'Η παρτίδα σου θα τελειώσει.',
};
