import { plural } from '../../../content/messages/es';
import type { ReviewMessages } from './en';

export const es: ReviewMessages = {
  review: 'Repaso',
  dueWords: (n) => plural(n, { one: '# palabra por repasar', other: '# palabras por repasar' }),
  fromMemory: 'Escríbela de memoria.',
  withArticle: 'Escríbela con su artículo.',
  comesBack: 'Verás la palabra, y volverá mañana.',
  finishSitting: 'Terminar',
  moreWords: 'Más palabras',
  othersCanWait: 'Por ahora basta. El resto puede esperar.',
  nextDue: (when) => `Todo hecho. Habrá más ${when}.`,
  stages: { known: 'Sabidas', learning: 'En curso', unmet: 'Nuevas' },
};
