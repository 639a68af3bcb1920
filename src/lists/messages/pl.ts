import type { ReadingMessages } from './en';

export const pl: ReadingMessages = {
  reasons: {
    'too-short': 'Ma mniej niż dwie litery.',
    'too-long': 'Ma ponad 80 znaków.',
    'long-note': 'Razem z uwagą ma ponad 600 znaków.',
    'no-keyboard': 'Gra nie ma klawiatury z takimi literami.',
    'no-word': 'W kolumnie słów nic nie ma.',
    garbled: 'Zawiera nieczytelny znak lub błąd arkusza.',
    repeat: 'To słowo już było.',
    heading: 'To nagłówek lub komentarz.',
  },
  remarks: {
    header: 'Tę linię odczytano jako nagłówki kolumn.',
    'clue-first': 'Pierwszą kolumnę odczytano jako podpowiedzi.',
    'clue-cut': 'Podpowiedź skrócono do 500 znaków.',
    'clue-blanked': 'Podpowiedź zawiera szukane słowo. Będzie ono ukryte do końca rundy.',
    'clue-garbled': 'Podpowiedź zawiera nieczytelny znak.',
    'clue-error': 'Podpowiedź to błąd arkusza, więc ją pominięto.',
    'plain-letters': 'Ligatury lub ozdobne litery zamieniono na zwykłe.',
    'no-joiner': 'Ze słowa usunięto niewidoczny znak łączący lub rozdzielający. Sprawdź, jak teraz wygląda.',
    'maybe-title': 'Tę linię odczytano jako słowo bez podpowiedzi. Jeśli to tytuł, usuń ją.',
    'maybe-prose': 'To wygląda na zwykły tekst, a nie na listę. Sprawdź słowa i podpowiedzi.',
    'maybe-phrases':
      'Przyjęto, że przecinki oddzielają słowa od podpowiedzi. Jeśli to całe wyrażenia, wybierz separator „Brak”.',
    'maybe-several': 'Ten wiersz uznano za jedno wyrażenie. Jeśli to kilka słów, wpisz każde w osobnym wierszu.',
    'clue-articles': 'Kolumnę rodzajników dołączono do podpowiedzi.',
    'word-articles': 'Kolumnę rodzajników dołączono do słów.',
    flags: 'To, co stoi po ukośniku, uznano za flagi słownika pisowni i pominięto.',
    'run-on': 'Każdą pozycję w tych wierszach uznano za słowo, żadnej za podpowiedź.',
    'clue-after': 'To, co następuje po gramatyce lub jest w innym piśmie, uznano za podpowiedź.',
    'clue-under': 'To, co stoi pod każdym słowem, uznano za jego podpowiedź.',
    'maybe-pairs':
      'Każdy wiersz ma łącznik i został uznany za jedno słowo. Jeśli to słowa z podpowiedziami, wybierz myślnik jako separator.',
    'joined-lines': 'Cudzysłów łączy tę linię z następnymi.',
    'spaced-words': 'To za długie na jedno wyrażenie, więc każde słowo jest osobnym hasłem.',
    'extra-columns': 'Od tego miejsca pominięto część kolumn.',
    'other-sheets': 'Wczytano tylko jeden arkusz skoroszytu.',
    'encoding-guessed': 'Plik nie jest w UTF-8, więc kodowanie trzeba było zgadnąć. Sprawdź ogonki i akcenty.',
  },
  problems: {
    'too-big': 'Lista ma ponad 10 MB.',
    'too-many-pictures': 'Przez obrazki ten słownik ma ponad 10 MB. Wyeksportuj go bez nich.',
    'too-many': 'Lista ma ponad 100\u00a0000 haseł.',
    'too-many-rows': 'Lista ma ponad 200 000 wierszy lub pozycji, licząc powtórzenia.',
    'too-many-lines': 'Lista ma ponad 1\u00a0100\u00a0000 linii, wliczając puste.',
    'too-many-cells':
      'Dane w skoroszycie rozciągają się na ponad 200\u00a0000 wierszy lub 5 milionów komórek. Usuń te, które leżą daleko od listy.',
    'no-words': 'Nie ma tu żadnego słowa, którym da się zagrać.',
    'not-a-list':
      'To nie jest lista słów. Użyj tekstu, CSV, xlsx, JSON, eksportu tekstowego z Anki, kvtml lub słownika pojęć Moodle.',
    'back-up': 'To kopia zapasowa gry. Wczytaj ją w Ustawieniach.',
    'old-excel': 'To plik ze starego pakietu Office albo plik z hasłem. Zapisz go jako xlsx lub CSV, bez hasła.',
    damaged: 'Plik jest uszkodzony lub niepełny.',
    'unknown-language': 'Język trzeba podać jako kod, np. en, fr lub cs.',
    'unknown-encoding': 'Nie ma kodowania o takiej nazwie.',
  },
};
