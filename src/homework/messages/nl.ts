import { number, plural, words } from '../../content/messages/nl';
import type { HomeworkMessages } from './en';

export const nl: HomeworkMessages = {
  export: 'Exporteer',
  showMore: (n) => `Toon meer (nog ${number(n)})`,
  link: 'Link',
  qrCode: 'QR-code van de link',
  linkHint: 'De link bevat de woorden, aanwijzingen, regels en tekening. Er wordt niets geüpload.',
  tooLongForLink: 'Deze lijst is te lang voor een link. Stuur hem als bestand.',
  attempt: (n) => `Poging ${n}`,
  handIn: 'Inleveren',
  yourName: 'Je naam',
  nameHint: 'Je naam komt alleen in de link die je verstuurt. Er wordt niets geüpload.',
  changeName: 'Naam wijzigen',
  handInHint: 'Nog niet verstuurd: stuur de link naar je leerkracht of laat de code zien.',
  firstAttemptsCount: 'Bij elk woord telt je eerste poging.',
  way: 'Opdracht',
  guess: 'Raden',
  spell: 'Dictee',
  spellHint:
    'Leerlingen horen elk woord, of bekijken het en dekken het af. Ze krijgen één kans om het te spellen. Accenten tellen mee.',
  speaks: 'Het woord is te beluisteren als aanwijzing',
  results: 'Resultaten',
  list: 'Lijst',
  pasteResults: 'Plak resultaatlinks of een hele chat',
  noResults:
    'Deel een lijst. Aan het eind drukken je leerlingen op Inleveren en sturen ze je een link. Open die links op dit apparaat of plak ze hier.',
  resultsAdded: (n) => plural(n, { one: '# resultaat toegevoegd.', other: '# resultaten toegevoegd.' }),
  resultsKnown: (n) => plural(n, { one: '# stond er al.', other: '# stonden er al.' }),
  resultsFor: (names) => `Ze horen bij meerdere lijsten: ${names}.`,
  resultsCut: (n) =>
    plural(n, {
      one: '# link is onderweg afgekapt of veranderd. Vraag er opnieuw om.',
      other: '# links zijn onderweg afgekapt of veranderd. Vraag er opnieuw om.',
    }),
  resultsNewer: (n) => `Links uit een nieuwere versie van het spel: ${n}.`,
  noResultLink: 'In die tekst staat geen resultaatlink.',
  listMissing: (name, n) =>
    `De lijst ‘${name}’ met ${words(n)} staat niet op dit apparaat. Open de link ervan of laad een back-up, dan verschijnen de woorden.`,
  forgeable:
    'Er wordt niet gecontroleerd van wie een resultaat komt: een leerling die dat echt wil, kan het vervalsen.',
  missedBy: 'Fout',
  remove: 'Verwijderen',
  removeAll: 'Alles verwijderen',
  removeQuestion: 'Uit de resultaten verwijderen?',
  removeResult: (name) => `Resultaat van ${name} verwijderen`,
  removeWarning: (name) => `Dit resultaat van ${name} krijg je alleen via de link terug.`,
  removeAllWarning: (name) => `Alle resultaten voor ‘${name}’ verdwijnen. Je krijgt ze alleen via de links terug.`,
  exportCsv: 'Exporteer CSV',
  listFromHard: (n) => `Lijst van de lastige woorden (${n})`,
  hardWordsOf: (name) => `Lastige woorden: ${name}`,
  print: 'Printen',
  date: 'Datum',
  scanToPlay: 'Scan de code met een camera om te spelen.',
  dictationHint:
    'Een woord zonder aanwijzing krijgt alleen lege plekken. Lees het voor van het antwoordblad of voeg de woordenbank toe.',
  tooLongToPrint: (n) => `Op een werkblad is plaats voor hooguit ${words(n)}. Splits de lijst.`,
  firstAttempts: { '-': 'niet gespeeld', w: 'goed', h: 'goed met een hint', l: 'fout' },
  resultColumns: {
    pupil: 'Leerling',
    attempt: 'Poging',
    way: 'Opdracht',
    right: 'Goed',
    played: 'Gespeeld',
    hinted: 'Met een hint',
  },
  printParts: { worksheet: 'Werkblad', bank: 'Met woordenbank', key: 'Antwoordblad', code: 'QR-code' },
};
