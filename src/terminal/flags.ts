import { parseArgs } from 'node:util';
import { Complaint } from './output';

type Kinds = Record<string, 'string' | 'boolean'>;

export type Flags<K extends Kinds> = { [Name in keyof K]?: K[Name] extends 'string' ? string : boolean };

export function flagsOf<K extends Kinds>(args: string[], kinds: K): Flags<K> {
  return parse(args, kinds, 0).flags;
}

export function fileAndFlagsOf<K extends Kinds>(args: string[], kinds: K): { file: string; flags: Flags<K> } {
  const { flags, files } = parse(args, kinds, 1);
  if (!files[0]) throw new Complaint('Name the file that holds the word list.');
  return { file: files[0], flags };
}

export function filesAndFlagsOf<K extends Kinds>(args: string[], kinds: K): { files: string[]; flags: Flags<K> } {
  return parse(args, kinds, Infinity);
}

/** The value of a numeric flag, if it was given. */
export function numberOf(
  name: string,
  text: string | undefined,
  { min, max }: { min: number; max: number },
): number | undefined {
  if (text === undefined) return undefined;
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= min && value <= max) return value;
  throw new Complaint(`--${name} must be a whole number from ${min} to ${max}, not "${text}".`);
}

/** Node's strict mode explains itself over several lines, so the flags are checked here. */
function parse<K extends Kinds>(args: string[], kinds: K, mostFiles: number): { flags: Flags<K>; files: string[] } {
  const options = Object.fromEntries(Object.entries(kinds).map(([name, type]) => [name, { type }]));
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(kinds, name)) throw new Complaint(`Unknown flag ${rawName}. See hangman --help.`);
    if (kinds[name] === 'boolean' && value !== undefined) throw new Complaint(`${rawName} takes no value.`);
    if (kinds[name] === 'string' && (!value || value.startsWith('--')))
      throw new Complaint(`${rawName} needs a value.`);
  }
  const extra = positionals[mostFiles];
  if (extra !== undefined) throw new Complaint(`Unexpected argument "${extra}". See hangman --help.`);
  return { flags: values as Flags<K>, files: positionals };
}
