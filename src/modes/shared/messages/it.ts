import { plural } from '../../../content/messages/it';
import type { RoadMessages } from './en';

export const it: RoadMessages = {
  lands: {
    farm: 'La fattoria',
    forest: 'Il bosco',
    coast: 'La costa',
    mountains: 'I monti',
    desert: 'Il deserto',
    town: 'La città',
  },
  twists: {
    golden: 'Se il tasto d’oro è giusto, torna una vita.',
    covered: 'Ogni lettera giusta scopre il disegno.',
    carry: 'Le lettere trovate passano alla parola dopo.',
    pair: 'Due parole, una sola tastiera.',
    vowels: 'Solo due vocali. Le altre arrivano alla fine.',
    perch: 'Il corvo blocca una fila a ogni turno.',
    backwards: 'La parola è scritta al contrario.',
    duel: 'Duello! Il corvo cambia parola per sfuggirti.',
  },
  goldenKey: 'il tasto d’oro',
  vowel: 'vocale',
  costsLife: 'Costa una vita.',
  crowLeft: (n) => plural(n, { one: 'All’angolo: resta # parola', other: 'Al corvo restano # parole' }),
  duelWon: 'Hai battuto il corvo!',
  yourSpelling: 'Che cosa hai scritto',
  slipKinds: { missing: 'manca:', extra: 'è di troppo', changed: 'dovrebbe essere' },
};
