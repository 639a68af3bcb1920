import '../styles/words.css';
import type { JSX } from 'preact';
import { hatOf } from '../../app/present/frame';
import { hatsWon } from '../../modes/maps';
import { PICTURES, type PictureName } from '../../pictures';
import { HATS } from '../../pictures/hats';
import type { Picture, Shape } from '../../pictures/picture';
import { useUi } from '../context';
import { Choice } from './fields';
import { Shapes } from './Shapes';

export function PictureChoice({
  value,
  onChange,
}: {
  value: PictureName;
  onChange: (name: PictureName) => void;
}): JSX.Element {
  const { t } = useUi();
  const options = (Object.keys(PICTURES) as PictureName[]).map((name): [PictureName, JSX.Element] => [
    name,
    <>
      <Preview picture={PICTURES[name]} />
      {t.pictures[name]}
    </>,
  ]);
  return <Choice label={t.picture} value={value} options={options} onChange={onChange} />;
}

/** The whole picture at rest, from the data that the scenes paint. */
function Preview({ picture }: { picture: Picture }): JSX.Element {
  const visible = (shape: Shape): boolean =>
    shape.moods?.includes('calm') !== false && !picture.joints[shape.joint ?? '']?.hidden;
  const around = (details: Shape[] = [], middle: Shape[]): Shape[] => [
    ...details.filter((shape) => shape.behind),
    ...middle,
    ...details.filter((shape) => !shape.behind),
  ];
  const strokes = [...picture.strokes]
    .sort((a, b) => a.layer - b.layer)
    .flatMap(({ points, colour, width, filled, details }) => {
      const path = `M${points.join(' ')}`;
      return around(details, [
        { path, line: 'ink', width: width + 2 },
        { path, line: colour, width, fill: filled ? colour : undefined },
      ]);
    });
  return <Shapes kind="preview" viewBox="0 -6 100 108" shapes={around(picture.props, strokes).filter(visible)} />;
}

/** The hats that have been won. Nothing until there is one. */
export function HatChoice(): JSX.Element | null {
  const { state, t, set } = useUi();
  const won = hatsWon(state);
  if (won.length === 0) return null;
  const options = won.map((name): [string, JSX.Element] => [
    name,
    <>
      <Shapes kind="preview hat" viewBox="-21 -20 42 26" shapes={HATS[name]} />
      {t.hats[name]}
    </>,
  ]);
  // The newest hat stands for any that is won later, so that a prize is put on at once.
  const choose = (hat: string): void => set({ hat: hat === won.at(-1) ? 'newest' : hat });
  return (
    <div class="categories hats">
      <Choice label={t.hat} value={hatOf(state)} options={[['own', t.ownHat], ...options]} onChange={choose} />
    </div>
  );
}
