import type { JSX } from 'preact';
import { isoDate } from '../lists/link/fragment';
import { useUi } from '../ui/context';
import { useAsk } from '../ui/kit/ask';
import { Dialog } from '../ui/kit/Dialog';
import { Select } from '../ui/kit/fields';
import { IconButton } from '../ui/kit/Icon';
import { dateName } from './assignments';
import { tellOfClass } from './classes';
import { removeHandIns } from './hand-ins';
import { MarkedWords } from './MarkedWords';
import { type HandIn, keyOfHandIn } from './marks';
import type { HomeworkMessages } from './messages/en';
import { givenTo, namesakeOf } from './names';
import type { Column, Pupil, Register } from './register';
import { remarksOn, titleOf } from './tables';

/** One cell of the register: each of a pupil's tries, word by word. */
export function TriesDialog(props: { register: Register; pupil: Pupil; column: Column; onClose(): void }): JSX.Element {
  const { app, state, t } = useUi<HomeworkMessages>();
  const { register, pupil, column, onClose } = props;
  const { id, entries, language } = column.assignment;
  const [question, ask] = useAsk();
  const dated = (date: string): string => dateName(date, state.settings.locale);
  const names = [...register.pupils.map(({ name }) => name), namesakeOf(pupil.name, register.pupils)];
  const remove = (results: HandIn[]): void =>
    ask({
      title: t.removeQuestion,
      text: t.removeWarning(pupil.name),
      yes: t.remove,
      onYes: () => removeHandIns(app, results),
    });
  return (
    <Dialog title={pupil.name} onClose={onClose}>
      <p class="hint" dir="auto">
        {titleOf(column, dated, t)}
      </p>
      {pupil.tries.get(id)?.map((one, nth) => {
        const [{ at, pupil: signed } = { pupil: '' }] = one.results;
        const came = at && t.cameOn(dated(isoDate(new Date(at))));
        const about = [...remarksOn(one, t), nth > 0 && t.notCounted, signed !== pupil.name && `“${signed}”`, came];
        const words = one.marks.flatMap((mark, place) => {
          const entry = entries[place];
          return entry?.word && mark !== 'x' ? { entry, mark, slip: one.slips.get(place) } : [];
        });
        return (
          <section key={one.results.map(keyOfHandIn).join()}>
            <div class="set-score">
              <h3>{t.rightOf(one.mark.right, one.mark.of)}</h3>
              <p class="hint">{about.filter(Boolean).join(' · ')}</p>
            </div>
            <MarkedWords label={t.results} language={language} words={words} />
            <div class="whose">
              <Select
                label={t.belongsTo}
                value={pupil.name}
                options={names.map((name) => [name, name])}
                onChange={(name) => tellOfClass(app, register.of, givenTo(name, one.results))}
              />
              <IconButton icon="bin" label={t.removeResult(pupil.name)} onClick={() => remove(one.results)} />
            </div>
          </section>
        );
      })}
      {question}
    </Dialog>
  );
}
