import type { Feature } from '../../app/contract';
import { en as road } from '../shared/messages/en';
import { en } from './messages/en';
import { mode } from './mode';
import { page } from './page';

export const feature: Feature = {
  mode,
  page,
  english: { ...road, ...en },
  scene: async () => (await import('./scene')).scene,
};
