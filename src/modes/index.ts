import type { Card } from '../app/contract';

/** The registry: every folder with a card is a mode of this edition. */
export const CARDS: Card[] = Object.values(import.meta.glob<Card>('./*/card.ts', { eager: true, import: 'card' }));
