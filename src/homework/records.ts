import type { Feature } from '../app/contract';
import { ASSIGNMENT_RECORDS } from './assignments';
import { CLASS_RECORDS } from './classes';
import { HAND_IN_RECORDS } from './hand-ins';

/** For the `records` of the mode that shows results. */
export const HOMEWORK_RECORDS: Feature['records'] = { ...HAND_IN_RECORDS, ...ASSIGNMENT_RECORDS, ...CLASS_RECORDS };
