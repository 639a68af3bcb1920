import { parse } from 'node:path';
import { CLASSIC, LIMITS } from '../core/rules';
import { makeFragment } from '../lists/link/fragment';
import { LIST_LIMITS } from '../lists/options';
import { PICTURES } from '../pictures';
import { addressOf } from './address';
import { fileAndFlagsOf, numberOf } from './flags';
import { LIST_FLAGS, optionsOf, readListAndWarn } from './list';
import { Complaint, counted, say, warn } from './output';

export async function link(args: string[]): Promise<void> {
  const { file, flags } = fileAndFlagsOf(args, {
    ...LIST_FLAGS,
    base: 'string',
    spell: 'boolean',
    speak: 'boolean',
    lives: 'string',
    picture: 'string',
  });
  const { spell, picture = 'gallows' } = flags;
  if (!Object.hasOwn(PICTURES, picture))
    throw new Complaint(`--picture must be one of ${Object.keys(PICTURES).join(', ')}, not "${picture}".`);
  if (spell && flags.lives) warn('--spell gives one attempt at each word, so the lives count only if it is guessed.');
  const lives = numberOf('lives', flags.lives, LIMITS.lives) ?? CLASSIC.lives;
  const base = flags.base ?? addressOf();
  if (!/^https?:\/\/[^\s#]+$/i.test(base) || !URL.canParse(base)) {
    throw new Complaint(`--base must be an http or https address with no space or #, not "${base}".`);
  }
  const reading = await readListAndWarn(file, optionsOf(flags));
  const name = reading.title ?? parse(file).name;
  const fragment = makeFragment({
    ...reading,
    name,
    spell,
    speaks: flags.speak ?? reading.speaks,
    rules: { ...CLASSIC, lives },
    picture,
  });
  const address = `${base}#${fragment}`;
  say(address);
  if (address.length > LIST_LIMITS.link) {
    const [length, limit] = [counted(address.length, 'character'), LIST_LIMITS.link.toLocaleString('en')];
    warn(`The link has ${length}, and some apps cut links over ${limit}. Split the list, or send the file.`);
  }
}
