import { version } from '../../package.json';
import { build } from './build';
import { check } from './check';
import { HELP } from './help';
import { link } from './link';
import { Complaint, say, warn } from './output';
import { playInText } from './play';
import { serve } from './serve';
import { solve } from './solve';

const COMMANDS = new Map([
  ['play', playInText],
  ['check', check],
  ['link', link],
  ['build', build],
  ['solve', solve],
]);

async function run(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return say(HELP);
  if (args.includes('--version')) return say(version);
  const [name, ...rest] = args;
  if (name === undefined || name.startsWith('-')) return serve(args);
  const command = COMMANDS.get(name);
  if (!command) throw new Complaint(`There is no command "${name}". See hangman --help.`);
  return command(rest);
}

// A reader such as `head` may leave before all is said, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') warn(error.message);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});
// Nobody is left to read a warning, but the output may still be wanted.
process.stderr.on('error', () => {});

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Complaint)) throw error;
  warn(error.message);
  process.exitCode = 1;
}
