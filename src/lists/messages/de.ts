import type { ReadingMessages } from './en';

export const de: ReadingMessages = {
  reasons: {
    'too-short': 'Das sind weniger als zwei Buchstaben.',
    'too-long': 'Das sind mehr als 80 Zeichen.',
    'long-note': 'Mit der Notiz ist es länger als 600 Zeichen.',
    'no-keyboard': 'Für diese Schriftzeichen hat das Spiel keine Tastatur.',
    'no-word': 'In der Spalte der Wörter steht nichts.',
    garbled: 'Enthält ein unlesbares Zeichen oder einen Tabellenfehler.',
    repeat: 'Das Wort kam schon vor.',
    heading: 'Das ist eine Überschrift oder ein Kommentar.',
  },
  remarks: {
    header: 'Diese Zeile wurde als Spaltentitel gelesen.',
    'clue-first': 'Die Hinweise wurden aus der ersten Spalte gelesen.',
    'clue-cut': 'Der Hinweis wurde auf 500 Zeichen gekürzt.',
    'clue-blanked': 'Der Hinweis enthält das Wort. Es bleibt bis zum Ende der Runde verdeckt.',
    'clue-garbled': 'Der Hinweis enthält ein unlesbares Zeichen.',
    'clue-error': 'Der Hinweis ist ein Tabellenfehler und wurde weggelassen.',
    'plain-letters': 'Ligaturen oder Zierbuchstaben wurden durch einfache Buchstaben ersetzt.',
    'no-joiner': 'Ein unsichtbares Binde- oder Trennzeichen wurde aus dem Wort entfernt. Prüfe das Schriftbild.',
    'maybe-title': 'Diese Zeile wurde als Wort ohne Hinweis gelesen. Falls sie ein Titel ist, entferne sie.',
    'maybe-prose': 'Das sieht nach Fließtext aus, nicht nach einer Liste. Prüfe Wörter und Hinweise.',
    'maybe-phrases':
      'Kommas wurden als Trenner zwischen Wort und Hinweis gelesen. Sind es Wendungen, wähle kein Trennzeichen.',
    'maybe-several': 'Diese Zeile wurde als eine Wendung gelesen. Sind es mehrere Wörter, gib jedem eine eigene Zeile.',
    'clue-articles': 'Die Spalte mit Artikeln wurde den Hinweisen zugeordnet.',
    'word-articles': 'Die Spalte mit Artikeln wurde den Wörtern zugeordnet.',
    flags: 'Was auf einen Schrägstrich folgt, wurde als Kürzel eines Rechtschreibwörterbuchs gelesen und weggelassen.',
    'run-on': 'Jeder Eintrag dieser Zeilen wurde als Wort gelesen, keiner als Hinweis.',
    'clue-after': 'Was auf die Grammatik folgt oder in anderer Schrift steht, wurde als Hinweis gelesen.',
    'clue-under': 'Was unter einem Wort steht, wurde als sein Hinweis gelesen.',
    'maybe-pairs':
      'Jede Zeile hat einen Bindestrich und wurde als ein Wort gelesen. Sind es Wörter mit Hinweisen, wähle den Strich als Trennzeichen.',
    'joined-lines': 'Anführungszeichen verbinden diese Zeile mit den folgenden.',
    'spaced-words': 'Das ist zu lang für eine Wendung, daher ist jedes Wort ein Eintrag.',
    'extra-columns': 'Ab hier wurden einige Spalten weggelassen.',
    'other-sheets': 'Nur ein Blatt der Arbeitsmappe wurde gelesen.',
    'encoding-guessed': 'Die Datei ist nicht in UTF-8, daher wurde die Kodierung geraten. Prüfe Umlaute und Akzente.',
  },
  problems: {
    'too-big': 'Die Liste ist größer als 10 MB.',
    'too-many-pictures': 'Durch seine Bilder ist dieses Glossar größer als 10 MB. Exportiere es ohne Bilder.',
    'too-many': 'Die Liste hat mehr als 100.000 Einträge.',
    'too-many-rows': 'Die Liste hat mehr als 200.000 Zeilen oder Einträge, Wiederholungen mitgezählt.',
    'too-many-lines': 'Die Liste hat mehr als 1.100.000 Zeilen, die leeren mitgezählt.',
    'too-many-cells':
      'Die gefüllten Zellen reichen über mehr als 200.000 Zeilen oder 5 Millionen Zellen. Lösche alle, die weit von der Liste entfernt liegen.',
    'no-words': 'Sie enthält kein spielbares Wort.',
    'not-a-list':
      'Das ist keine Wortliste. Nimm Text, CSV, xlsx, JSON, einen Anki-Textexport, kvtml oder ein Moodle-Glossar.',
    'back-up': 'Das ist eine Sicherung des Spiels. Stelle sie in den Optionen wieder her.',
    'old-excel':
      'Das ist eine alte Office-Datei oder eine mit Passwort. Speichere sie als xlsx oder CSV, ohne Passwort.',
    damaged: 'Die Datei ist beschädigt oder unvollständig.',
    'unknown-language': 'Die Sprache muss ein Code wie en, fr oder cs sein.',
    'unknown-encoding': 'Es gibt keine Kodierung mit diesem Namen.',
  },
};
