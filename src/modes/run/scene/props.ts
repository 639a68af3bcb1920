// Each stands on the origin, in hundredths of the picture.
import { inked, oval } from '../../../pictures/geometry';
import type { Colour } from '../../../pictures/palette';
import type { Shape } from '../../../pictures/picture';
import { drawn } from '../../shared/scene/cast';

const STRIPES = [0, 1, 2, 3, 4, 5, 6].map((n) => {
  const [top, hem] = [-35 + n * 10, -45.5 + n * 13];
  return inked(`M${top} -96h10L${hem + 13} -76a6.5 6 0 0 1 -13 0z`, n % 2 ? 'cream' : 'berry');
});

const trinket = (x: number, drop: number, path: string, fill: Colour): Shape[] => [
  { path: `M${x} -72v${drop}`, line: 'ink', width: 0.6 },
  inked(`M${x} ${drop - 72}${path}`, fill, { width: 0.7 }),
];

const jar = (x: number, height: number, fill: Colour): Shape[] => [
  inked(`M${x - 3.6} -31v${-height}q0-2 2-2.6v-2h3.2v2q2 .6 2 2.6v${height}z`, fill, { width: 0.7 }),
  inked(`M${x - 2.2} ${-35.4 - height}v-2h4.4v2z`, 'burlap', { width: 0.6 }),
  { path: `M${x - 1.8} -33.5v${3 - height}`, line: 'white', width: 0.9, alpha: 0.6 },
];

export const STALL = drawn(
  'stall',
  104,
  [0, -48],
  [
    { path: 'M-37-78h74v48h-74z', fill: 'well', alpha: 0.72 },
    inked('M-40-80h5V0h-5zM35-80h5V0h-5z', 'bark'),
    ...trinket(-27, 7, 'l4 4.5-4 5.5-4-5.5z', 'teal'),
    ...trinket(-17, 4, 'l1.4 2.8 3 .5-2.2 2.2.5 3-2.7-1.4-2.7 1.4.5-3-2.2-2.2 3-.5z', 'gold'),
    { path: oval(27, -60, 8), fill: 'gold', alpha: 0.22 },
    ...trinket(27, 7, 'l3.4 2.2v6.6l-3.4 1.6-3.4-1.6v-6.6z', 'straw'),
    ...STRIPES,
    inked('M-38-98.5h76v3.5h-76z', 'wood'),
    ...jar(-28, 7, 'coral'),
    ...jar(-19.5, 4, 'ice'),
    ...[0, 1, 2].map((n) => inked(oval(27 + (n % 2), -32.4 - n * 2, 4.4, 1.5), 'gold', { width: 0.6 })),
    inked('M-41-27h82V0h-82z', 'wood'),
    { path: 'M-41-18h82M-41-9h82M-30-27v9M30-18v9M-24-9v9', line: 'bark', width: 0.7 },
    inked('M-45-31.5h90v5h-90z', 'grain'),
    inked('M-17-31.5h34v18L0-6l-17-7.5z', 'plum'),
    { path: 'M0-27l2.2 4.6 5 .7-3.6 3.5.9 5L0-15.6l-4.5 2.4 .9-5-3.6-3.5 5-.7z', fill: 'gold' },
  ],
);

export const SIGNPOST = drawn(
  'signpost',
  96,
  [0, -44],
  [
    inked('M-3-84h6V0h-6z', 'bark'),
    inked('M20-78H-24l-10 8.5L-24-61h44z', 'teal'),
    inked('M-20-55h44l10 8.5L24-38h-44z', 'coral'),
    { path: 'M-20-69.5h7m4 0h7m4 0h7M-9-46.5h7m4 0h7m4 0h7', line: 'ink', width: 2 },
  ],
);
