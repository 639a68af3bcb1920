import type { Feature } from '../../app/contract';
import { en } from './messages/en';
import { mode } from './mode';
import { page } from './page';

export const feature: Feature = { mode, page, english: en };
