import { plural } from '../../../content/messages/de';
import type { EvilMessages } from './en';

export const de: EvilMessages = {
  evil: 'Fiesling',
  evilIntro:
    'Der Computer schummelt: Er legt sich nie fest. Er weicht auf andere englische Wörter aus, lügt aber nie. Treib ihn in die Enge!',
  evilLevel: (from, to, lives) => `${from} bis ${to} Buchstaben, ${lives} Leben`,
  evilEnglish: 'Dieses Spiel gibt es nur mit englischen Wörtern.',
  evilLeft: (n: number): string => `Der Fiesling hat noch ${plural(n, { one: '# Wort', other: '# Wörter' })}`,
  evilFits: (n) => plural(n, { one: 'das letzte Wort des Computers', other: 'eines von # Wörtern, die ihm blieben' }),
  coachDodged: (key: string, percent: number): string =>
    `Der Fiesling wich „${key}“ aus und gab ${percent}\u00a0% seiner Wörter auf.`,
  coachShare: 'Wörter damit',
  dictionary: 'Wörterbuch des Fieslings',
};
