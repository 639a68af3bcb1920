import { bat } from './bat';
import { bee } from './bee';
import { bone } from './bone';
import { boomerang } from './boomerang';
import { broom } from './broom';
import { cactus } from './cactus';
import { candle } from './candle';
import { chain } from './chain';
import { cherries } from './cherries';
import { clover } from './clover';
import { compass } from './compass';
import { dice } from './dice';
import { drum } from './drum';
import { egg } from './egg';
import { frog } from './frog';
import { gem } from './gem';
import { key } from './key';
import { ladder } from './ladder';
import { lens } from './lens';
import { lock } from './lock';
import { map } from './map';
import { mouse } from './mouse';
import { mushroom } from './mushroom';
import { purse } from './purse';
import { raccoon } from './raccoon';
import { ribbon } from './ribbon';
import { rocket } from './rocket';
import { torch } from './torch';
import { trophy } from './trophy';
import { volcano } from './volcano';
import { wave } from './wave';

/** Family by family. Saves and links hold these names. */
export const CHARMS = {
  chain,
  ladder,
  ribbon,
  gem,
  cherries,
  drum,
  bee,
  dice,
  clover,
  rocket,
  wave,
  volcano,
  trophy,
  boomerang,
  bone,
  frog,
  candle,
  raccoon,
  mushroom,
  bat,
  cactus,
  egg,
  purse,
  lock,
  mouse,
  torch,
  broom,
  compass,
  key,
  map,
  lens,
};

export type CharmName = keyof typeof CHARMS;

export const CHARM_NAMES = Object.keys(CHARMS) as CharmName[];
