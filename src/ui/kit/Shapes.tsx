import type { JSX } from 'preact';
import { PALETTE } from '../../pictures/palette';
import type { Picture, Shape } from '../../pictures/picture';

/** Shapes at rest, from the data that the scenes paint. */
export function Shapes({ shapes, viewBox, kind }: { shapes: Shape[]; viewBox: string; kind?: string }): JSX.Element {
  return (
    <svg class={kind} viewBox={viewBox} stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      {shapes.map(({ path, fill, line, width, alpha, placement }, index) => (
        <path
          key={index}
          d={path}
          fill={fill ? PALETTE[fill] : 'none'}
          stroke={line && PALETTE[line]}
          stroke-width={width}
          opacity={alpha}
          transform={placement && `translate(${placement.at}) scale(${placement.scale})`}
        />
      ))}
    </svg>
  );
}

/** A whole picture at rest, from back to front. */
export function atRest(picture: Picture): Shape[] {
  const visible = (shape: Shape): boolean =>
    shape.moods?.includes('calm') !== false && !picture.joints[shape.joint ?? '']?.hidden;
  const around = (details: Shape[] = [], middle: Shape[]): Shape[] => [
    ...details.filter((shape) => shape.behind),
    ...middle,
    ...details.filter((shape) => !shape.behind),
  ];
  const strokes = picture.strokes
    .filter(({ role }) => role !== 'spare')
    .sort((a, b) => a.layer - b.layer)
    .flatMap(({ points, colour, width, filled, details }) => {
      const path = `M${points.join(' ')}`;
      return around(details, [
        { path, line: 'ink', width: width + 2 },
        { path, line: colour, width, fill: filled ? colour : undefined },
      ]);
    });
  return around(picture.props, strokes).filter(visible);
}
