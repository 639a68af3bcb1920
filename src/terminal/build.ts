import { readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { tidy } from '../core/alphabet';
import { byId } from '../core/deck';
import { hashOf, hex } from '../core/hash';
import { en } from '../editions/messages/en';
import { assignmentPage, type PageOrder } from '../editions/page';
import { MOST_ON_PLATFORM, scormPackage } from '../editions/scorm';
import { isoDate, makeFragment, parseFragment } from '../lists/link/fragment';
import { LIST_LIMITS, type Playable, switchesOf } from '../lists/options';
import { builtSite } from './address';
import { type Flags, filesAndFlagsOf } from './flags';
import { baseOf, LINK_FLAGS, playOf } from './link';
import { optionsOf, readListAndWarn } from './list';
import { checkFree, EARLIER, filesUnder, write } from './out';
import { Complaint, counted, say } from './output';
import { type Files, siteOf } from './site';

const FLAGS = { ...LINK_FLAGS, format: 'string', out: 'string', title: 'string', only: 'boolean' } as const;
const FORMATS = ['html', 'scorm', 'site'];
/** A site's lists are played under each player's own rules. */
const NOT_FOR_A_SITE = ['spell', 'speak', 'lives', 'picture'] as const;

type Named = Playable & { name: string };

export async function build(args: string[]): Promise<void> {
  const { files, flags } = filesAndFlagsOf(args, FLAGS);
  const { format = '', out } = flags;
  if (!FORMATS.includes(format))
    throw new Complaint(`Give --format, as one of ${FORMATS.join(', ')}${format && `, not "${format}"`}.`);
  if (!out) throw new Complaint('Say with --out where to write it.');
  const title = flags.title === undefined ? undefined : tidy(flags.title);
  if (title === '' || Number(title?.length) > LIST_LIMITS.name)
    throw new Complaint(`--title must have 1 to ${LIST_LIMITS.name} characters.`);
  const misplaced = format === 'site' ? NOT_FOR_A_SITE.find((name) => flags[name]) : flags.only && 'only';
  if (misplaced) throw new Complaint(`--${misplaced} does not apply to --format ${format}.`);
  if (files.length === 0 && (format !== 'site' || flags.only))
    throw new Complaint('Name the file that holds the word list.');
  const zipped = /\.zip$/i.test(out);
  checkFree(out, format === 'site' ? EARLIER[zipped ? 'zippedSite' : 'site'] : EARLIER[format as 'html' | 'scorm']);
  if (format === 'html' ? zipped : /\.html?$/i.test(out))
    throw new Complaint(`${out} has the wrong ending for --format ${format}.`);

  const site = builtSite();
  const read = (name: string): Uint8Array => readFileSync(join(site, name));
  const lists = await readLists(files, flags);
  if (format === 'site') {
    const built: Files = Object.fromEntries(
      filesUnder(site).flatMap((name) => (name.endsWith('.gz') ? [] : [[name, read(name)]])),
    );
    const made = siteOf(built, { title, lists, only: flags.only }, flags.base && baseOf(flags));
    write(out, zipped ? zipSync(made, { level: 3 }) : made);
  } else {
    const order = orderOf(lists, title, flags);
    if (format === 'scorm' && order.entries.length > MOST_ON_PLATFORM)
      throw new Complaint(en.tooLongForPlatform(MOST_ON_PLATFORM));
    const reader = async (name: string): Promise<Uint8Array> => read(name);
    write(
      out,
      format === 'scorm' ? await scormPackage(order, reader) : strToU8(await assignmentPage(order, false, reader)),
    );
  }
  const words = lists.reduce((sum, { entries }) => sum + entries.length, 0);
  say(`Wrote ${tidy(out)}${words > 0 ? `, from ${counted(words, 'word')}` : ''}.`);
  if (format === 'html')
    say(
      `Its results open at ${baseOf(flags)}, or can be pasted into Results. Save the list under My lists to see each word there.`,
    );
}

async function readLists(files: string[], flags: Flags<typeof FLAGS>): Promise<Named[]> {
  const lists: Named[] = [];
  for (const file of files) {
    const reading = await readListAndWarn(file, optionsOf(flags));
    const wanted = tidy(reading.title ?? parse(file).name).slice(0, LIST_LIMITS.name);
    let name = wanted;
    for (let nth = 2; lists.some((list) => list.name === name); nth++) name = `${wanted} (${nth})`;
    lists.push({ ...switchesOf(reading), name, language: reading.language, entries: reading.entries });
  }
  return lists;
}

/** Several lists make one assignment, of today. */
function orderOf(lists: Named[], given: string | undefined, flags: Flags<typeof FLAGS>): PageOrder {
  const [first, other] = [lists[0] as Named, lists.find(({ language }) => language !== lists[0]?.language)];
  if (other)
    throw new Complaint(
      `"${first.name}" is in ${first.language} and "${other.name}" in ${other.language}. Build each alone, or give --language if that is wrong.`,
    );
  const entries = [...byId(lists.flatMap((list) => list.entries)).values()];
  const [title, date] = [given ?? first.name, isoDate(new Date())];
  const id = hex(hashOf(JSON.stringify([title, date, flags.spell, entries])));
  const homework = { id, date, className: '', revision: 0, places: entries.length, dropped: [], from: 0 };
  const link = makeFragment({ ...first, ...playOf(flags, first), name: title, entries, homework });
  const opened = parseFragment(link);
  if (!opened.ok && opened.problem === 'too-big')
    throw new Complaint(`An assignment holds at most ${counted(LIST_LIMITS.entries, 'word')} and 10 MB.`);
  if (!opened.ok) throw new Complaint('These words do not fit on one keyboard. Build each list alone.');
  return { title, entries, link, address: baseOf(flags), noScripts: en.noScripts, locale: 'en' };
}
