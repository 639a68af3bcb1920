import { parse } from 'node:path';
import { CLASSIC, LIMITS } from '../core/rules';
import { makeFragment, type Shared } from '../lists/link/fragment';
import { LIST_LIMITS, type Playable } from '../lists/options';
import { OUTLINES, PICTURE_NAMES } from '../pictures/parts';
import { addressOf } from './address';
import { type Flags, fileAndFlagsOf, numberOf } from './flags';
import { LIST_FLAGS, optionsOf, readListAndWarn } from './list';
import { Complaint, counted, say, warn } from './output';

export const LINK_FLAGS = {
  ...LIST_FLAGS,
  base: 'string',
  spell: 'boolean',
  speak: 'boolean',
  lives: 'string',
  picture: 'string',
} as const;

/** How the flags have a list played. */
export function playOf(
  flags: Flags<typeof LINK_FLAGS>,
  list: Playable,
): Pick<Shared, 'spell' | 'speaks' | 'rules' | 'picture'> {
  const { spell, picture = 'gallows' } = flags;
  if (!Object.hasOwn(OUTLINES, picture))
    throw new Complaint(`--picture must be one of ${PICTURE_NAMES.join(', ')}, not "${picture}".`);
  if (spell && flags.lives) warn('--spell gives one attempt at each word, so the lives count only if it is guessed.');
  const lives = numberOf('lives', flags.lives, LIMITS.lives) ?? CLASSIC.lives;
  return { spell, speaks: flags.speak ?? list.speaks, rules: { ...CLASSIC, lives }, picture };
}

export function baseOf({ base = addressOf() }: Flags<typeof LINK_FLAGS>): string {
  if (/^https?:\/\/[^\s#]+$/i.test(base) && URL.canParse(base)) return base;
  throw new Complaint(`--base must be an http or https address with no space or #, not "${base}".`);
}

export async function link(args: string[]): Promise<void> {
  const { file, flags } = fileAndFlagsOf(args, LINK_FLAGS);
  const base = baseOf(flags);
  const reading = await readListAndWarn(file, optionsOf(flags));
  const name = reading.title ?? parse(file).name;
  const address = `${base}#${makeFragment({ ...reading, ...playOf(flags, reading), name })}`;
  say(address);
  if (address.length > LIST_LIMITS.link) {
    const [length, limit] = [counted(address.length, 'character'), LIST_LIMITS.link.toLocaleString('en')];
    warn(`The link has ${length}, and some apps cut links over ${limit}. Split the list, or send the file.`);
  }
}
