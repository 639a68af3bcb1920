import type { Messages } from '../../content/messages/en';
import { CHARMS, type CharmName } from './charms';
import type { RunMessages } from './messages/en';
import { CLUE_DIVIDES_BY, type Part } from './pay';

export type Texts = Messages & RunMessages;

export function nameOf(name: CharmName, t: Texts): string {
  return t.charmTexts[name][0];
}

export function lineOf(name: CharmName, t: Texts): string {
  return t.charmTexts[name][1].replaceAll('#', t.figure(CHARMS[name].amount ?? 0));
}

/** What a part does to the pay, such as `×2.5`. */
export function signOf({ by, plus, times = 1 }: Omit<Part, 'total'>, t: Texts): string {
  if (by === 'clue') return `÷${CLUE_DIVIDES_BY}`;
  return plus ? `+${t.figure(plus)}` : `×${t.figure(times)}`;
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.flatMap((part) => (part ? (/[.!?;]$/.test(part) ? part : `${part}.`) : [])).join(' ');
}
