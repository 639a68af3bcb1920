import type { ReadingMessages } from './en';

export const fr: ReadingMessages = {
  reasons: {
    'too-short': 'Il y a moins de deux lettres.',
    'too-long': 'Il y a plus de 80 caractères.',
    'long-note': 'Avec sa note, cela dépasse 600 caractères.',
    'no-keyboard': 'Le jeu n’a pas de clavier pour ses lettres.',
    'no-word': 'La colonne des mots est vide.',
    garbled: 'Il y a un caractère illisible ou une erreur de tableur.',
    repeat: 'Ce mot figure déjà plus haut.',
    heading: 'C’est un titre ou un commentaire.',
  },
  remarks: {
    header: 'Cette ligne a été lue comme titres de colonnes.',
    'clue-first': 'Les indices ont été lus dans la première colonne.',
    'clue-cut': 'L’indice a été coupé à 500 caractères.',
    'clue-blanked': 'L’indice contient le mot, qui reste masqué jusqu’à la fin de la manche.',
    'clue-garbled': 'L’indice contient un caractère illisible.',
    'clue-error': 'L’indice est une erreur de tableur, il a donc été ignoré.',
    'plain-letters': 'Les ligatures ou lettres stylisées sont devenues des lettres simples.',
    'no-joiner': 'Un liant ou antiliant invisible a été retiré du mot. Vérifie son aspect.',
    'maybe-title': 'Cette ligne a été lue comme un mot sans indice. Si c’est un titre, retire-la.',
    'maybe-prose': 'Cela ressemble à un texte suivi, pas à une liste. Vérifie les mots et les indices.',
    'maybe-phrases':
      'Les virgules ont été lues comme séparateur. S’il s’agit d’expressions, choisir « aucun séparateur ».',
    'maybe-several':
      'Cette ligne a été prise pour une seule expression. Si ce sont plusieurs mots, mets chacun sur sa ligne.',
    'clue-articles': 'La colonne d’articles a été rattachée aux indices.',
    'word-articles': 'La colonne d’articles a été rattachée aux mots.',
    flags: 'Ce qui suit la barre oblique a été pris pour les codes d’un dictionnaire orthographique, et ignoré.',
    'run-on': 'Chaque élément de ces lignes a été pris pour un mot, et aucun pour un indice.',
    'clue-after': 'Ce qui suit la grammaire, ou est dans une autre écriture, a été pris pour l’indice.',
    'clue-under': 'Ce qui est sous chaque mot a été pris pour son indice.',
    'maybe-pairs':
      'Chaque ligne a un trait d’union et a été prise pour un seul mot. Si ce sont des mots et leurs indices, choisis le tiret comme séparateur.',
    'joined-lines': 'Des guillemets relient cette ligne aux suivantes.',
    'spaced-words': 'C’est trop long pour une expression : chaque mot devient une entrée.',
    'extra-columns': 'À partir d’ici, des colonnes ont été laissées de côté.',
    'other-sheets': 'Une seule feuille du classeur a été lue.',
    'encoding-guessed': 'Le fichier n’est pas en UTF-8, son encodage a donc été deviné. Vérifie les accents.',
  },
  problems: {
    'too-big': 'La liste dépasse 10 Mo.',
    'too-many-pictures': 'Ses images portent ce glossaire à plus de 10 Mo. Il faut l’exporter sans elles.',
    'too-many': 'La liste compte plus de 100\u00a0000 entrées.',
    'too-many-rows': 'La liste a plus de 200 000 lignes ou éléments, doublons compris.',
    'too-many-lines': 'La liste a plus de 1\u00a0100\u00a0000 lignes, en comptant les lignes vides.',
    'too-many-cells':
      'Les cellules remplies couvrent plus de 200 000 lignes ou 5 millions de cellules. Il faut effacer celles qui sont loin de la liste.',
    'no-words': 'Il n’y a aucun mot jouable.',
    'not-a-list':
      'Ce n’est pas une liste de mots. Utilise du texte, du CSV, du xlsx, JSON, un export texte d’Anki, du kvtml ou un glossaire Moodle.',
    'back-up': 'C’est une sauvegarde du jeu. Elle se restaure dans les réglages.',
    'old-excel':
      'Ce fichier Office est ancien ou protégé par un mot de passe. Enregistre-le en xlsx ou CSV, sans mot de passe.',
    damaged: 'Le fichier est abîmé ou incomplet.',
    'unknown-language': 'La langue doit être un code comme en, fr ou cs.',
    'unknown-encoding': 'Aucun encodage ne porte ce nom.',
  },
};
