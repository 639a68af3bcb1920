import type { EditionMessages } from './en';

export const nl: EditionMessages = {
  noScripts:
    'Dit huiswerk werkt niet in een voorbeeld. Bewaar het bestand en open het in een browser op een computer of Android. Vraag op een iPhone of iPad je docent om een link.',
  tooLongForPlatform: (most) => `Een leeromgeving kan een lijst van hoogstens ${most} woorden hervatten. Splits hem.`,
  otherWays: 'Andere manieren om op te geven',
  asFile: 'Als bestand versturen',
  asFileHint: 'Het hele spel, voor e-mail of een USB-stick. Internet is niet nodig.',
  forPlatform: 'Beoordelen in Moodle of Canvas',
  forPlatformHint: 'Upload het daar als SCORM-pakket, dan komen de cijfers in de cijferlijst.',
  embed: 'Code om het in een webpagina te zetten',
  reported: 'Je cijfer staat in de cijferlijst.',
};
