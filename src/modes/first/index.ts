import type { Feature } from '../../app/contract';
import { mode } from './mode';
import { page } from './page';

export const feature: Feature = { mode, page };
