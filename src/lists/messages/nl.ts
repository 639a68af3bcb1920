import type { ReadingMessages } from './en';

export const nl: ReadingMessages = {
  reasons: {
    'too-short': 'Dit heeft minder dan twee letters.',
    'too-long': 'Dit is langer dan 80 tekens.',
    'long-note': 'Met de notitie is het langer dan 600 tekens.',
    'no-keyboard': 'Het spel heeft geen toetsenbord voor deze letters.',
    'no-word': 'Er staat niets in de kolom met woorden.',
    garbled: 'Hier staat een onleesbaar teken of een spreadsheetfout.',
    repeat: 'Dit woord staat er al in.',
    heading: 'Dit is een kopje of een opmerking.',
  },
  remarks: {
    header: 'Deze regel is gelezen als kolomtitels.',
    'clue-first': 'De aanwijzingen zijn uit de eerste kolom gehaald.',
    'clue-cut': 'De aanwijzing is ingekort tot 500 tekens.',
    'clue-blanked': 'Het woord staat in de aanwijzing. Het blijft verborgen tot de ronde voorbij is.',
    'clue-garbled': 'In de aanwijzing staat een onleesbaar teken.',
    'clue-error': 'De aanwijzing is een spreadsheetfout en is daarom weggelaten.',
    'plain-letters': 'Ligaturen of sierletters zijn vervangen door gewone letters.',
    'no-joiner':
      'Er is een onzichtbaar verbindings- of scheidingsteken uit het woord gehaald. Kijk of het er goed uitziet.',
    'maybe-title': 'Deze regel is gelezen als een woord zonder aanwijzing. Is het een titel, haal hem dan weg.',
    'maybe-prose': 'Dit lijkt op lopende tekst, niet op een lijst. Controleer de woorden en aanwijzingen.',
    'maybe-phrases':
      'Komma’s zijn gelezen als scheiding tussen woord en aanwijzing. Zijn dit zinnen, kies dan ‘Geen’ als scheidingsteken.',
    'maybe-several':
      'Deze regel is als één uitdrukking gelezen. Zijn het meer woorden, zet dan elk op een eigen regel.',
    'clue-articles': 'De kolom met lidwoorden is bij de hints gevoegd.',
    'word-articles': 'De kolom met lidwoorden is bij de woorden gevoegd.',
    flags: 'Wat na een schuine streep staat, is als codes van een spellingwoordenboek gelezen en weggelaten.',
    'run-on': 'Elk item op deze regels is als woord gelezen, en geen als hint.',
    'clue-after': 'Wat na de grammatica komt of in een ander schrift staat, is als de hint gelezen.',
    'clue-under': 'Wat onder elk woord staat, is als de hint ervan gelezen.',
    'maybe-pairs':
      'Elke regel heeft een koppelteken en is als één woord gelezen. Zijn het woorden met hints, kies dan het streepje als scheidingsteken.',
    'joined-lines': 'Aanhalingstekens verbinden deze regel met de regels eronder.',
    'spaced-words': 'Dit is te lang voor één zin, dus elk woord staat apart in de lijst.',
    'extra-columns': 'Vanaf hier zijn sommige kolommen weggelaten.',
    'other-sheets': 'Er is maar één tabblad van de werkmap gelezen.',
    'encoding-guessed': 'Het bestand is geen UTF-8, dus de codering is geraden. Controleer de accenten.',
  },
  problems: {
    'too-big': 'De lijst is groter dan 10 MB.',
    'too-many-pictures':
      'Door de afbeeldingen is deze woordenlijst groter dan 10 MB. Exporteer hem zonder afbeeldingen.',
    'too-many': 'De lijst heeft meer dan 100.000 items.',
    'too-many-rows': 'De lijst heeft meer dan 200.000 rijen of items, herhalingen meegeteld.',
    'too-many-lines': 'De lijst heeft meer dan 1.100.000 regels, de lege meegeteld.',
    'too-many-cells':
      'De gevulde cellen van de werkmap beslaan meer dan 200.000 rijen of 5 miljoen cellen. Verwijder cellen die ver van de lijst liggen.',
    'no-words': 'Er staat geen woord in waarmee je kunt spelen.',
    'not-a-list':
      'Dit is geen woordenlijst. Gebruik tekst, CSV, xlsx, JSON, een tekstexport uit Anki, kvtml of een Moodle-woordenlijst.',
    'back-up': 'Dit is een back-up van het spel. Laad hem via Opties.',
    'old-excel':
      'Dit is een oud Office-bestand, of een met een wachtwoord. Sla het op als xlsx of CSV, zonder wachtwoord.',
    damaged: 'Het bestand is beschadigd of onvolledig.',
    'unknown-language': 'De taal moet een code zijn, zoals en, fr of cs.',
    'unknown-encoding': 'Er is geen codering met die naam.',
  },
};
