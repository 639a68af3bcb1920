import '../styles/words.css';
import type { JSX } from 'preact';
import { PICTURES, type PictureName } from '../../pictures';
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
