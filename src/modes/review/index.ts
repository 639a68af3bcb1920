import type { Feature } from '../../app/contract';
import { en } from './messages/en';
import { mode } from './mode';
import { page } from './page';
import { REVIEW_RECORDS } from './words';

export const feature: Feature = { mode, page, english: en, records: REVIEW_RECORDS };
