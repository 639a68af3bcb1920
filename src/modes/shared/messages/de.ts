import { plural } from '../../../content/messages/de';
import type { RoadMessages } from './en';

export const de: RoadMessages = {
  lands: {
    farm: 'Der Hof',
    forest: 'Der Wald',
    coast: 'Die Küste',
    mountains: 'Die Berge',
    desert: 'Die Wüste',
    town: 'Die Stadt',
  },
  twists: {
    golden: 'Trifft die goldene Taste, kehrt ein Leben zurück.',
    covered: 'Jeder Treffer deckt mehr vom Bild auf.',
    carry: 'Gefundene Buchstaben zählen im nächsten Wort.',
    pair: 'Zwei Wörter teilen sich eine Tastatur.',
    vowels: 'Nur zwei Vokale! Der Rest kommt zuletzt.',
    perch: 'Die Krähe sperrt in jedem Zug eine Reihe.',
    backwards: 'Das Wort steht rückwärts.',
    duel: 'Duell! Die Krähe wechselt heimlich das Wort.',
  },
  goldenKey: 'die goldene Taste',
  vowel: 'Vokal',
  costsLife: 'Kostet ein Leben.',
  crowLeft: (n) => plural(n, { one: 'In der Enge: noch # Wort', other: 'Die Krähe hat noch # Wörter' }),
  duelWon: 'Krähe besiegt!',
  yourSpelling: 'Deine Schreibung',
  slipKinds: { missing: 'es fehlt:', extra: 'ist zu viel', changed: 'muss heißen' },
};
