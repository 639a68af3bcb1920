// The registry: one line for each mode of this edition.
export { card as arcade } from './arcade/card';
export { card as classroom } from './classroom/card';
export { card as daily } from './daily/card';
export { card as evil } from './evil/card';
export { card as first } from './first/card';
export { card as journey } from './journey/card';
export { card as list } from './list/card';
export { card as match } from './match/card';
export { card as play } from './play/card';
export { card as review } from './review/card';
export { card as run } from './run/card';
