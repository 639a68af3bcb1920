import { lives, plural, words } from '../../../content/messages/el';
import type { EvilMessages } from './en';

export const el: EvilMessages = {
  evil: 'Πονηρός',
  evilIntro:
    'Ο υπολογιστής κλέβει: δεν διαλέγει ποτέ λέξη. Ξεγλιστράει από τη μία αγγλική λέξη στην άλλη, αλλά δεν λέει ψέματα. Στρίμωξέ τον!',
  evilLevel: (from, to, n) => `${from} έως ${to} γράμματα, ${lives(n)}`,
  evilEnglish: 'Ο Πονηρός παίζει μόνο στα αγγλικά, όποια κι αν είναι η γλώσσα των λέξεών σου.',
  evilLeft: (n) => `Ο Πονηρός έχει ακόμα ${words(n)}`,
  evilFits: (n) =>
    plural(n, { one: 'η τελευταία λέξη του Πονηρού', other: 'μία από τις # λέξεις που έμεναν στον Πονηρό' }),
  coachDodged: (key, percent) => `Ο Πονηρός απέφυγε το «${key}» πετώντας το ${percent}% των λέξεών του.`,
  coachShare: 'Λέξεις με αυτό',
  dictionary: 'Το λεξικό του Πονηρού',
};
