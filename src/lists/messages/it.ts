import type { ReadingMessages } from './en';

export const it: ReadingMessages = {
  reasons: {
    'too-short': 'Ha meno di due lettere.',
    'too-long': 'Ha più di 80 caratteri.',
    'no-keyboard': 'Il gioco non ha una tastiera per le sue lettere.',
    'no-word': 'La colonna delle parole è vuota.',
    garbled: 'Contiene un carattere illeggibile o un errore del foglio di calcolo.',
    repeat: 'Ripete una parola precedente.',
    heading: 'È un titolo o un commento.',
  },
  remarks: {
    header: 'Questa riga è stata letta come titoli di colonna.',
    'clue-first': 'Gli indizi sono stati letti dalla prima colonna.',
    'clue-cut': 'L’indizio è stato ridotto a 500 caratteri.',
    'clue-blanked': 'L’indizio contiene la parola, che resta nascosta fino alla fine del turno.',
    'clue-garbled': 'L’indizio contiene un carattere illeggibile.',
    'clue-error': 'L’indizio è un errore del foglio di calcolo, quindi è stato ignorato.',
    'plain-letters': 'Legature o lettere decorate sono diventate lettere semplici.',
    'no-joiner': 'Dalla parola è stato tolto un carattere invisibile di unione o separazione. Controlla come appare.',
    'maybe-title': 'Questa riga è stata letta come una parola senza indizio. Se è un titolo, toglila.',
    'maybe-prose': 'Sembra un testo in prosa, non una lista. Controlla le parole e gli indizi.',
    'maybe-phrases': 'Le virgole sono state lette come separatore. Se sono frasi, scegli nessun separatore.',
    'joined-lines': 'Le virgolette uniscono questa riga alle successive.',
    'spaced-words': 'È troppo lungo per una frase, quindi ogni parola è una voce.',
    'extra-columns': 'Da qui in poi alcune colonne sono state tralasciate.',
    'other-sheets': 'È stato letto un solo foglio della cartella di lavoro.',
    'encoding-guessed': 'Il file non è in UTF-8, quindi la codifica è stata dedotta. Controlla gli accenti.',
  },
  problems: {
    'too-big': 'La lista supera i 10 MB.',
    'too-many-pictures': 'Le immagini portano questo glossario oltre i 10 MB. Esportalo senza.',
    'too-many': 'La lista ha più di 100.000 voci.',
    'too-many-lines': 'La lista ha più di 1.100.000 righe, contando quelle vuote.',
    'too-many-cells':
      'Le celle piene coprono più di 200.000 righe o 5 milioni di celle. Elimina quelle lontane dalla lista.',
    'no-words': 'Non contiene parole giocabili.',
    'not-a-list':
      'Non è una lista di parole. Usa testo, CSV, xlsx, JSON, testo esportato da Anki, kvtml o un glossario di Moodle.',
    'back-up': 'È un backup del gioco. Ripristinalo nelle opzioni.',
    'old-excel': 'È un file di Office vecchio o con password. Salvalo come xlsx o CSV, senza password.',
    damaged: 'Il file è danneggiato o incompleto.',
    'unknown-language': 'La lingua deve essere un codice come en, fr o cs.',
    'unknown-encoding': 'Non esiste una codifica con questo nome.',
  },
};
