import type { EditionMessages } from './en';

export const de: EditionMessages = {
  noScripts:
    'Diese Aufgabe läuft nicht in einer Vorschau. Speichere die Datei und öffne sie im Browser auf einem Computer oder Android-Gerät. Auf iPhone oder iPad bitte deine Lehrkraft um einen Link.',
  tooLongForPlatform: (most) =>
    `Eine Lernplattform kann eine Liste mit höchstens ${most} Wörtern fortsetzen. Teil sie auf.`,
  otherWays: 'Andere Wege zur Klasse',
  asFile: 'Als Datei verschicken',
  asFileHint: 'Das ganze Spiel, für E-Mail oder USB-Stick. Es braucht kein Internet.',
  forPlatform: 'In Moodle oder Canvas bewerten',
  forPlatformHint: 'Lad es dort als SCORM-Paket hoch, dann landen die Punkte in den Bewertungen.',
  embed: 'Code zum Einbetten in eine Webseite',
  reported: 'Dein Ergebnis ist in den Bewertungen eingetragen.',
};
