import '../styles/categories.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CATEGORY_GROUPS } from '../../content/category-groups';
import { categoryName } from '../../content/messages';
import { useUi } from '../context';
import { CategoryDrawing } from '../kit/Drawing';
import { Choice } from '../kit/fields';

interface Props {
  offered: string[];
  value: string;
  hint: string | undefined;
  /** Pressing the chosen one chooses it afresh. */
  again: boolean;
  onChange(category: string): void;
}

const GROUPS = Object.keys(CATEGORY_GROUPS) as (keyof typeof CATEGORY_GROUPS)[];

/** Categories in a few groups, of which one is open. Those of no group, such as an edition's own, stand first. */
export function Categories({ offered, hint, ...choice }: Props): JSX.Element {
  const { t } = useUi();
  const groupOf = (category: string): string | undefined =>
    GROUPS.find((group) => CATEGORY_GROUPS[group].includes(category));
  const [first] = useState(groupOf(choice.value));
  const optionsOf = (names: string[]): [string, JSX.Element][] =>
    names.map((name) => [
      name,
      <>
        <CategoryDrawing category={name} />
        {categoryName(t, name)}
      </>,
    ]);
  return (
    <div class="categories stack">
      <Choice
        {...choice}
        label={t.category}
        options={optionsOf(offered.filter((name) => !groupOf(name)))}
        hint={hint}
      />
      {GROUPS.map((group) => {
        const names = CATEGORY_GROUPS[group].filter((name) => offered.includes(name));
        return (
          names[0] && (
            <details key={group} class="fold" name="categories" open={group === first}>
              {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a control already */}
              <summary onClick={bringIntoView}>
                <CategoryDrawing category={names.includes(choice.value) ? choice.value : names[0]} />
                {t.categoryGroups[group]}
              </summary>
              <Choice {...choice} label={t.categoryGroups[group]} options={optionsOf(names)} />
            </details>
          )
        );
      })}
    </div>
  );
}

function bringIntoView({ currentTarget }: { currentTarget: HTMLElement }): void {
  requestAnimationFrame(() => currentTarget.parentElement?.scrollIntoView({ block: 'nearest' }));
}
