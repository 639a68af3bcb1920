import type { Feature } from '../../app/contract';
import { HOMEWORK_RECORDS } from '../../homework/hand-ins';
import { en as homework } from '../../homework/messages/en';
import { en as reading } from '../../lists/messages/en';
import { en } from './messages/en';
import { mode } from './mode';
import { page } from './page';
import { LIST_RECORDS } from './records';

export const feature: Feature = {
  mode,
  page,
  english: { ...reading, ...homework, ...en },
  records: { ...LIST_RECORDS, ...HOMEWORK_RECORDS },
};
