import type { JSX } from 'preact';
import { PICTURES } from '../../pictures';
import { inOutfit, type Outfit } from '../../pictures/outfits';
import { PICTURE_NAMES, type PictureName } from '../../pictures/parts';
import { useUi } from '../context';
import { Choice } from './fields';
import { atRest, Shapes } from './Shapes';

export function PictureChoice({
  value,
  outfit,
  onChange,
}: {
  /** By default, the player's own. */
  outfit?: Outfit;
  value: PictureName;
  onChange: (name: PictureName) => void;
}): JSX.Element {
  const { state, t } = useUi();
  const options = PICTURE_NAMES.map((name): [PictureName, JSX.Element] => [
    name,
    <>
      <Shapes
        kind="preview"
        viewBox="0 -6 100 108"
        shapes={atRest(inOutfit(PICTURES[name], outfit ?? state.player.outfit))}
      />
      {t.pictures[name]}
    </>,
  ]);
  return <Choice label={t.picture} value={value} options={options} onChange={onChange} />;
}
