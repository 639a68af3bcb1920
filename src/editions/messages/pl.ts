import type { EditionMessages } from './en';

export const pl: EditionMessages = {
  noScripts:
    'To zadanie nie działa w podglądzie. Zapisz plik i otwórz go w przeglądarce na komputerze lub Androidzie. Na iPhonie lub iPadzie poproś nauczyciela o link.',
  tooLongForPlatform: (most) => `Platforma potrafi wznowić listę mającą najwyżej ${most} słów. Podziel ją.`,
  otherWays: 'Inne sposoby zadania',
  asFile: 'Wyślij jako plik',
  asFileHint: 'Cała gra, na e-mail lub pendrive. Nie potrzebuje internetu.',
  forPlatform: 'Oceń w Moodle lub Canvas',
  forPlatformHint: 'Wgraj tam jako pakiet SCORM, a oceny trafią do dziennika.',
  embed: 'Kod do wstawienia na stronę',
  reported: 'Twoja ocena jest w dzienniku.',
};
