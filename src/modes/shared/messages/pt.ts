import { plural } from '../../../content/messages/pt';
import type { RoadMessages } from './en';

export const pt: RoadMessages = {
  lands: {
    farm: 'A fazenda',
    forest: 'A floresta',
    coast: 'O litoral',
    mountains: 'A serra',
    desert: 'O deserto',
    town: 'A cidade',
  },
  twists: {
    golden: 'Se a tecla dourada acertar, uma vida volta.',
    covered: 'Cada acerto revela mais da figura.',
    carry: 'As letras achadas passam à próxima palavra.',
    pair: 'Duas palavras dividem um teclado.',
    vowels: 'Só duas vogais. As outras vêm no fim.',
    perch: 'O corvo bloqueia uma fileira a cada jogada.',
    backwards: 'A palavra está de trás para a frente.',
    duel: 'Duelo! O corvo troca de palavra para escapar.',
  },
  goldenKey: 'a tecla dourada',
  vowel: 'vogal',
  costsLife: 'Custa uma vida.',
  crowLeft: (n) => plural(n, { one: 'Sem saída: resta # palavra', other: 'Restam # palavras ao corvo' }),
  duelWon: 'Você venceu o corvo!',
  yourSpelling: 'O que você escreveu',
  slipKinds: { missing: 'falta:', extra: 'está sobrando', changed: 'deveria ser' },
};
