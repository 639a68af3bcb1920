import { plural } from '../../../content/messages/es';
import type { RoadMessages } from './en';

export const es: RoadMessages = {
  lands: {
    farm: 'La granja',
    forest: 'El bosque',
    coast: 'La costa',
    mountains: 'La montaña',
    desert: 'El desierto',
    town: 'La ciudad',
  },
  twists: {
    golden: 'Si la tecla dorada acierta, recuperas una vida.',
    covered: 'Cada acierto destapa más el dibujo.',
    carry: 'Las letras halladas pasan a la palabra siguiente.',
    pair: 'Dos palabras comparten un teclado.',
    vowels: 'Solo dos vocales. Las demás salen al final.',
    perch: 'El cuervo bloquea una fila en cada turno.',
    backwards: 'La palabra está escrita al revés.',
    duel: '¡Duelo! El cuervo cambia de palabra para huir.',
  },
  goldenKey: 'la tecla dorada',
  vowel: 'vocal',
  costsLife: 'Cuesta una vida.',
  crowLeft: (n) => plural(n, { one: 'Acorralado: queda # palabra', other: 'Al cuervo le quedan # palabras' }),
  duelWon: '¡Venciste al cuervo!',
  yourSpelling: 'Lo que has escrito',
  slipKinds: { missing: 'falta:', extra: 'sobra', changed: 'debería ser' },
};
