import type { EditionMessages } from './en';

export const it: EditionMessages = {
  noScripts:
    'Questo compito non funziona in un’anteprima. Salva il file e aprilo nel browser, su un computer o su Android. Su iPhone o iPad chiedi un link all’insegnante.',
  tooLongForPlatform: (most) => `Una piattaforma può riprendere una lista di al massimo ${most} parole. Dividila.`,
  otherWays: 'Altri modi di assegnarlo',
  asFile: 'Invialo come file',
  asFileHint: 'Tutto il gioco, per email o chiavetta. Non serve internet.',
  forPlatform: 'Valutalo in Moodle o Canvas',
  forPlatformHint: 'Caricalo lì come pacchetto SCORM: i voti vanno nel suo registro.',
  embed: 'Codice per inserirlo in una pagina web',
  reported: 'Il tuo voto è nel registro.',
};
