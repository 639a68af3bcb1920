import { numbersIn } from '../content/messages/numbers';
import { tidy } from '../core/alphabet';

const { plural } = numbersIn('en');

/** A fault that the user can mend. It ends the command with one line and no stack. */
export class Complaint extends Error {}

export function say(...lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

/** A message may quote a file's name or a flag, so it is cleared of line breaks and escape codes. */
export function warn(message: string): void {
  process.stderr.write(`hangman: ${tidy(message)}\n`);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return plural(count, { one: `# ${one}`, other: `# ${many}` });
}
