import type { JSX } from 'preact';
import { useUi } from '../../ui/context';
import { WordDrawing } from '../../ui/kit/Drawing';
import { CHARMS } from './charms';
import type { RunMessages } from './messages/en';
import type { Part, Payment } from './pay';
import { COUNT } from './view';
import { nameOf, signOf } from './wording';

/** For `--at`: when the count reaches a part. The base comes at 0. */
export function beatOf(index: number): { '--at': string } {
  return { '--at': `${COUNT.afterMs + index * COUNT.beatMs}ms` };
}

export function pictureOf(by: Part['by']): string {
  return by === 'door' ? '🚪' : by === 'clue' ? '💡' : CHARMS[by].picture;
}

/** A payment part by part. With `earlier`, the pay of the word's earlier guesses, it is the whole word's. */
export function PaymentSum({
  payment: { base, parts, total },
  earlier = 0,
}: {
  payment: Payment;
  earlier?: number;
}): JSX.Element {
  const { t } = useUi<RunMessages>();
  return (
    <p class="run-sum">
      {(parts.length > 0 || earlier > 0) && <span style={beatOf(0)}>{t.figure(base)} </span>}
      {parts.map((part, index) => (
        <span key={part.by} class="part" style={beatOf(index + 1)}>
          <WordDrawing emoji={pictureOf(part.by)} />
          <span class="unseen">
            {part.by === 'door' || part.by === 'clue' ? t.sources[part.by] : nameOf(part.by, t)}{' '}
          </span>
          {signOf(part, t)}{' '}
        </span>
      ))}
      {earlier > 0 && (
        <span style={beatOf(parts.length + 1)}>
          + {t.figure(earlier)} <small>{t.paidEarlier}</small>{' '}
        </span>
      )}
      <b style={beatOf(parts.length + 1)}>
        {parts.length > 0 || earlier > 0 ? '= ' : '+'}
        {t.figure(total + earlier)}
      </b>
    </p>
  );
}
