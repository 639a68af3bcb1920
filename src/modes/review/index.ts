import type { Feature } from '../../app/contract';
import { en as shared } from '../shared/messages/en';
import { en } from './messages/en';
import { mode } from './mode';
import { page } from './page';
import { REVIEW_RECORDS } from './words';

export const feature: Feature = { mode, page, english: { ...shared, ...en }, records: REVIEW_RECORDS };
