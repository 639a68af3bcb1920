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

/** A payment part by part. */
export function PaymentSum({ payment: { base, parts, total } }: { payment: Payment }): JSX.Element {
  const { t } = useUi<RunMessages>();
  return (
    <p class="run-sum">
      {parts.length > 0 && <span>{t.figure(base)} </span>}
      {parts.map((part) => (
        <span key={part.by} class="part">
          <WordDrawing emoji={pictureOf(part.by)} />
          <span class="unseen">
            {part.by === 'door' || part.by === 'clue' ? t.sources[part.by] : nameOf(part.by, t)}{' '}
          </span>
          {signOf(part, t)}{' '}
        </span>
      ))}
      <b>
        {parts.length > 0 ? '= ' : '+'}
        {t.figure(total)}
      </b>
    </p>
  );
}
