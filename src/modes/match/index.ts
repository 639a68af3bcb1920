import type { Feature } from '../../app/contract';
import { en as homework } from '../../homework/messages/en';
import { en as reading } from '../../lists/messages/en';
import { en } from './messages/en';
import { mode } from './mode';
import { page } from './page';

export const feature: Feature = { mode, page, english: { ...reading, ...homework, ...en } };
