import './charms.css';
import type { JSX } from 'preact';
import { useUi } from '../../ui/context';
import { WordDrawing } from '../../ui/kit/Drawing';
import { CHARMS, type CharmName } from './charms';
import type { RunMessages } from './messages/en';
import { lineOf, nameOf } from './wording';

/** A charm's picture, name and line, for a card or a row. `note` stands after the name. */
export function CharmText({
  name,
  note,
  line,
}: {
  name: CharmName;
  note?: string | false;
  line?: string;
}): JSX.Element {
  const { t } = useUi<RunMessages>();
  const { family, picture } = CHARMS[name];
  return (
    <>
      <span class="medal" data-family={family}>
        <WordDrawing emoji={picture} />
      </span>
      <b>
        {nameOf(name, t)}
        {note && <small> {note}</small>}
      </b>{' '}
      <span class="line">{line ?? lineOf(name, t)}</span>
    </>
  );
}
