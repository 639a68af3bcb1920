import { type Backdrop, PINE } from '../../../pictures/backdrop';

/** A backdrop, with the colours of its map's ground and road. */
type Land = Backdrop & { map: { ground: string; road: string } };

const DOT = 'M-1 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0';

const row = (xs: number[], draw: (x: number, index: number) => string): string => xs.map(draw).join('');
const fir = (x: number, height: number): string =>
  `M${x} ${-height}l${height * 0.11} ${height * 0.27}h${-height * 0.05}l${height * 0.13} ${height * 0.28}h${-height * 0.06}L${x + height * 0.3} 0H${x - height * 0.3}L${x - height * 0.13} ${-height * 0.45}h${-height * 0.06}l${height * 0.13} ${-height * 0.28}h${-height * 0.05}z`;
const PEAKS = [
  [-92, 46],
  [-55, 66],
  [-8, 44],
  [30, 52],
  [66, 70],
] as const;
const HOUSES = [-100, -84, -68, -48, -32, -14, 4, 22, 38, 68, 84];
const storeys = (index: number): number => 26 + ((index * 7) % 4) * 6;

export const LANDS = {
  farm: {
    tones: {
      top: '#2f6fc0',
      middle: '#8cc4e8',
      low: '#ffe2a0',
      sun: '#fff3c4',
      cloud: '#ffffff',
      far: '#d9b24f',
      near: '#7fa843',
      trees: '#3f7340',
    },
    skyline: [
      ['M-100 0V-20Q-70-34-30-22T50-24T100-20V0z', 'far'],
      [row([-90, -66, -42, -18, 6, 30, 74], (x) => `M${x} -20l3-.4 9 20h-6z`), '#00000014'],
      ['M52-20l2.5-21 4.5-4 4.5 4 2.5 21zM-70-22v-11l8-7 8 7v11z', '#c23e58'],
      [
        'M57.5-20v-6h3v6zM-65-22v-7h6v7zM59-40l8-14 4.5 3zM59-40l14 8-3 4.5zM59-40l-8 14-4.5-3zM59-40l-14-8 3-4.5z',
        '#fff5df',
      ],
    ],
    plant: 'M-.05.2v-.5a.24.24 0 0 1-.2-.36A.26.26 0 0 1 .25-.66.24.24 0 0 1 .05-.3v.5z',
    weather: {
      speck: 'M0 0Q-1.4-1.4-1 0-1.2 1 0 0 1.2 1 1 0 1.4-1.4 0 0',
      colour: '#fff5df',
      count: 9,
      size: 1.3,
      burst: 'straw',
    },
    map: { ground: '#8fb44c', road: '#f0d49a' },
  },
  forest: {
    tones: {
      top: '#0f3b4c',
      middle: '#2b7f78',
      low: '#c4e6a0',
      sun: '#eaf7c6',
      cloud: '#86c7a8',
      far: '#3d8c76',
      near: '#1f5c50',
      trees: '#123c3c',
    },
    skyline: [
      [
        `M-100 0V-18H100V0z${row([-100, -82, -64, -46, -26, -8, 12, 30, 48, 66, 84], (x, n) => fir(x, 40 + ((n * 5) % 3) * 9))}`,
        'far',
      ],
      [row([-90, -72, -56, 56, 74, 92], (x, n) => fir(x, 52 + ((n * 2) % 3) * 11)), 'near'],
    ],
    plant: PINE,
    weather: { speck: DOT, colour: '#f4ff9a', count: 26, size: 0.55, burst: 'spark' },
    map: { ground: '#2f7358', road: '#c29a68' },
  },
  coast: {
    tones: {
      top: '#2b7fb8',
      middle: '#7fd0dd',
      low: '#ffd2c2',
      sun: '#fffaf0',
      cloud: '#ffffff',
      far: '#2593b8',
      near: '#e3c287',
      trees: '#2a7c6c',
    },
    skyline: [
      ['M-100 0V-26H100V0z', 'far'],
      [
        row([-92, -74, -44, -20, 4, 24, 88], (x, n) => `M${x} ${-22 + (n % 3) * 3.5}q2.5-2 5 0t5 0q-2.5 3-5 1t-5-1z`),
        '#ffffff99',
      ],
      ['M42 0l5-24 6-6h16l8 9 5 21z', '#6b6785'],
      ['M56-30l2-23h6l2 23zM-60-28v-15l9 15zM-61.5-28v-11l-6 11z', '#fff5df'],
      ['M56.4-35l.5-5h8.2l.5 5zM57.3-45l.4-4h6.6l.4 4zM57-57l4-4 4 4zM-69-27h19l-3 3.5h-13z', '#c23e58'],
      ['M58.5-53v-4h5v4z', '#ffc94d'],
    ],
    plant:
      'M-.04.2Q.04-.3-.02-.7-.25-.76-.42-.52-.38-.86-.08-.8-.2-.98-.32-.98-.08-1.080.02-.84.14-1.060.36-.95.2-.94.1-.8.4-.84.44-.5.26-.74.06-.7.14-.3.070.2z',
    weather: {
      speck: 'M0 0Q-.6-.9-1.5-.3-.6-.5 0 .3.6-.5 1.5-.3.6-.9 0 0',
      colour: '#ffffff',
      count: 7,
      size: 2.2,
      burst: 'drip',
    },
    map: { ground: '#ecd09a', road: '#c08e58' },
  },
  mountains: {
    tones: {
      top: '#2a3583',
      middle: '#6f86cf',
      low: '#f3d5ec',
      sun: '#fff3f3',
      cloud: '#dfe6ff',
      far: '#59619f',
      near: '#c8d6f3',
      trees: '#31497a',
    },
    skyline: [
      [PEAKS.map(([x, y]) => `M${x} ${-y}l${y * 0.75} ${y}h${-y * 1.5}z`).join(''), 'far'],
      [PEAKS.map(([x, y]) => `M${x} ${-y}l10.5 14-5.5-2-4 5-4.5-5.5-7 2.5z`).join(''), 'cloud'],
    ],
    plant: PINE,
    weather: { speck: DOT, colour: '#ffffff', count: 70, size: 0.6, burst: 'snow' },
    map: { ground: '#dbe6fa', road: '#93a3d2' },
  },
  desert: {
    tones: {
      top: '#b03f4c',
      middle: '#f08a3c',
      low: '#ffdf8a',
      sun: '#fff8d8',
      cloud: '#ffc48a',
      far: '#b9562f',
      near: '#e0974a',
      trees: '#46683c',
    },
    skyline: [
      ['M-100 0V-16h10l5-7 2-19h22l2 19 8 7h14l3-5 1-12h5l1 12 4 5h60l7-8 2-26h9l1 8h12l2 18 8 8H100V0z', 'far'],
      ['M-83.3-37h22.7l.2 2h-23.1zM-84-30h24l.2 2h-24.4zM45-36h23.7l.2 2H44.8z', '#ffffff22'],
    ],
    plant:
      'M-.08.2V-.25Q-.3-.25-.3-.45V-.62a.06.06 0 0 1 .12 0v.15q0 .1.1.1V-.85a.08.08 0 0 1 .16 0v.35q.1 0 .1-.1v-.12a.06.06 0 0 1 .12 0v.14q0 .2-.22.2V.2z',
    weather: { speck: 'M-4 0Q0-.7 4-.2 0-.3-4 0', colour: '#ffe9b0', count: 16, size: 1.6, burst: 'dust' },
    map: { ground: '#e5a558', road: '#fbe0a6' },
  },
  town: {
    tones: {
      top: '#2c2670',
      middle: '#6550a8',
      low: '#e08aa0',
      sun: '#ffe0c8',
      cloud: '#8a7cc4',
      far: '#272057',
      near: '#4c4480',
      trees: '#211a4a',
    },
    skyline: [
      [
        `${row(HOUSES, (x, n) => `M${x} 0V${-storeys(n)}l8.5-8 3 3v-4h2.5v6.5l3 2.5V0zM${x} 0v-18h24V0z`)}M54 0V-58l7-13 7 13V0z`,
        'far',
      ],
      [
        `${row(HOUSES, (x, n) => `M${x + 3.5} ${3 - storeys(n)}h3v4h-3zM${x + 10.5} ${3 + (n % 2) * 8 - storeys(n)}h3v4h-3z`)}M56.5-52a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0`,
        '#ffc94d',
      ],
      ['M60.5-55.5h1v3h2.5v1h-3.5z', 'trees'],
    ],
    plant: 'M-.32.2v-.6H-.4L0-.82l.14.15V-.8h.1v.23L.4-.4H.32v.6z',
    windows: 'M-.2-.32h.14v.16H-.2zM.06-.32H.2v.16H.06zM-.06.2v-.22h.12V.2z',
    weather: { speck: 'M.5-2l.25.1-1.2 4-.25-.1z', colour: '#c3baf7aa', count: 60, size: 1, burst: 'drip' },
    map: { ground: '#574e91', road: '#c9bde0' },
  },
} satisfies Record<string, Land>;

export type LandName = keyof typeof LANDS;
