import { plural } from '../../../content/messages/fr';
import type { EvilMessages } from './en';

export const fr: EvilMessages = {
  evil: 'Démon',
  evilIntro:
    'L’ordinateur triche\u00a0: il ne choisit jamais de mot. Il se faufile parmi les mots anglais, mais ne ment jamais. Coince-le\u00a0!',
  evilLevel: (from, to, lives) => `${from} à ${to} lettres, ${lives} vies`,
  evilEnglish: 'Ce mode se joue uniquement avec des mots anglais.',
  evilLeft: (n: number): string => `Le Démon a encore ${plural(n, { one: '# mot', other: '# mots' })}`,
  evilFits: (n) => plural(n, { one: 'le dernier mot qui lui restait', other: 'l’un des # mots qui lui restaient' }),
  coachDodged: (key: string, percent: number): string =>
    `Le Démon a esquivé «\u00a0${key}\u00a0» en lâchant ${percent}\u00a0% de ses mots.`,
  coachShare: 'Mots qui l’ont',
  dictionary: 'Dictionnaire du Démon',
};
