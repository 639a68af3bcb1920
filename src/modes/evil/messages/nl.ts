import { lives, plural, words } from '../../../content/messages/nl';
import type { EvilMessages } from './en';

export const nl: EvilMessages = {
  evil: 'Schurk',
  evilIntro:
    'De computer speelt vals: hij kiest nooit een woord. Hij wijkt steeds uit naar andere Engelse woorden, maar liegt nooit. Zet hem klem!',
  evilLevel: (from, to, n) => `${from} tot ${to} letters, ${lives(n)}`,
  evilEnglish: 'De Schurk speelt alleen in het Engels, welke taal je woorden ook hebben.',
  evilLeft: (n) => `De Schurk heeft nog ${words(n)}`,
  evilFits: (n) =>
    plural(n, { one: 'het laatste woord van de Schurk', other: 'een van de # woorden die de Schurk nog had' }),
  coachDodged: (key, percent) => `De Schurk ontweek de ‘${key}’ en gaf daarvoor ${percent}% van zijn woorden op.`,
  coachShare: 'Woorden ermee',
  dictionary: 'Woordenboek van de Schurk',
};
