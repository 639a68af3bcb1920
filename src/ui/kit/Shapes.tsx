import type { JSX } from 'preact';
import { PALETTE } from '../../pictures/palette';
import type { Shape } from '../../pictures/picture';

/** Shapes at rest, from the data that the scenes paint. */
export function Shapes({ shapes, viewBox, kind }: { shapes: Shape[]; viewBox: string; kind?: string }): JSX.Element {
  return (
    <svg class={kind} viewBox={viewBox} stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      {shapes.map(({ path, fill, line, width, alpha }, index) => (
        <path
          key={index}
          d={path}
          fill={fill ? PALETTE[fill] : 'none'}
          stroke={line && PALETTE[line]}
          stroke-width={width}
          opacity={alpha}
        />
      ))}
    </svg>
  );
}
