import type { PictureName } from '../pictures';

export interface Settings {
  category: string;
  picture: PictureName;
  keyboard: 'native' | 'alphabetical';
  muted: boolean;
  volume: number;
}

export const DEFAULTS: Settings = {
  category: 'all',
  picture: 'gallows',
  keyboard: 'native',
  muted: false,
  volume: 0.8,
};
