import type { JSX } from 'preact';
import type { Context } from '../../app/contract';
import { contextOf } from '../../app/world';
import { isLanguage, LANGUAGES } from '../../content/languages';
import type { Entry } from '../../core/deck';
import { useUi } from '../../ui/context';
import { useLoaded } from '../../ui/kit/async';
import { dayOf } from '../shared/days';
import { AGENDA } from './agenda';
import { isKnown } from './memory';
import type { ReviewMessages } from './messages/en';
import { loadSource } from './sources';
import { allMemories } from './words';

const STAGES = ['known', 'learning', 'unmet'] as const;

type Tally = Record<(typeof STAGES)[number], number> & {
  source: string;
  name: string;
  weakest: Entry[];
  language: string;
};

const MOST_LISTED = 100;

async function tallies(context: Context): Promise<Tally[]> {
  const [rows, today]: [Tally[], number] = [[], dayOf(context.date())];
  for (const [source, memories] of await allMemories(context)) {
    const { list, entries } = await loadSource(source, context);
    const held = [...memories].filter(([id]) => entries.has(id));
    // A word that is later than it was meant to stay away has probably gone.
    const learning = held.filter(([, memory]) => !isKnown(memory) || today - memory.due > memory.due - memory.day);
    const weakest = learning
      .sort(([, a], [, b]) => a.stability - b.stability)
      .slice(0, MOST_LISTED)
      .flatMap(([id]) => entries.get(id) ?? []);
    // The other words of her own language are not waiting to be learnt.
    const unmet = list || context.learns(source) ? entries.size - held.length : 0;
    const name = list?.name ?? (isLanguage(source) ? LANGUAGES[source] : '');
    if (held.length > 0)
      rows.push({
        source,
        name,
        known: held.length - learning.length,
        learning: learning.length,
        unmet,
        weakest,
        language: list?.language ?? source,
      });
  }
  return rows.sort((a, b) => a.name.localeCompare(b.name, context.settings.locale));
}

/** For each list and language, how many of its words are known, being learnt and new. */
export function Progress({ heading }: { heading?: boolean }): JSX.Element | null {
  const { app, state, t } = useUi<ReviewMessages>();
  const rows = useLoaded(() => tallies(contextOf(state, app.world)), [JSON.stringify(state.progress[AGENDA])]);
  if (!rows?.length) return null;
  return (
    <section class="learnt">
      {heading && <h3>{t.review}</h3>}
      {rows.map((row) => (
        <div key={row.source}>
          <bdi>{row.name}</bdi>
          <p class="stages" aria-hidden="true">
            {STAGES.map(
              (stage) => row[stage] > 0 && <i key={stage} data-stage={stage} style={{ flexGrow: row[stage] }} />,
            )}
          </p>
          <dl>
            {STAGES.map((stage) => (
              <div key={stage} data-stage={stage}>
                <dt>{t.stages[stage]}</dt> <dd>{row[stage].toLocaleString(state.settings.locale)}</dd>
              </div>
            ))}
          </dl>
          {row.weakest.length > 0 && (
            <details>
              <summary>{t.stages.learning}</summary>
              <p lang={row.language} translate={false} dir="auto">
                {row.weakest.map(({ word }) => word).join(' · ')}
                {row.learning > row.weakest.length && ' …'}
              </p>
            </details>
          )}
        </div>
      ))}
    </section>
  );
}
