import type { Feature } from '../../app/contract';
import { en as editions } from '../../editions/messages/en';
import { en as homework } from '../../homework/messages/en';
import { HOMEWORK_RECORDS } from '../../homework/records';
import { en as reading } from '../../lists/messages/en';
import { lazy } from '../../ui/kit/async';
import { en as shared } from '../shared/messages/en';
import { en } from './messages/en';
import { mode } from './mode';
import { page } from './page';
import { LIST_RECORDS } from './records';

export const feature: Feature = {
  mode,
  page: { ...page, Dialog: lazy(async () => (await import('./ListsDialog')).ListsDialog) },
  english: { ...reading, ...homework, ...editions, ...shared, ...en },
  records: { ...LIST_RECORDS, ...HOMEWORK_RECORDS },
};
