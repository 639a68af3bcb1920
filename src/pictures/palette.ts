/** The one palette. The build also writes it into the page as CSS variables. */
export const PALETTE = {
  ink: '#24122e',
  night: '#1b153b',
  well: '#120d2b',
  violet: '#4b4099',
  lilac: '#c3baf7',
  cream: '#fff5df',
  white: '#ffffff',
  gold: '#ffc94d',
  amber: '#c98f2c',
  orange: '#f58434',
  coral: '#ff6b6f',
  berry: '#c23e58',
  teal: '#35c9b0',
  pine: '#178577',
  ice: '#a9e0ff',
  frost: '#d5e6fb',
  denim: '#5b6fe0',
  plum: '#7a4585',
  wood: '#bd7843',
  grain: '#e3a566',
  bark: '#84492c',
  burlap: '#ecc088',
  straw: '#ffd465',
  feather: '#2f2757',
} as const;

export type Colour = keyof typeof PALETTE;
