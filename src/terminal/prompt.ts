import { createInterface } from 'node:readline';

/** Gives the next line, or nothing at the end of input. */
export type Ask = (prompt: string) => Promise<string | undefined>;

export async function withPrompt(talk: (ask: Ask) => Promise<void>): Promise<void> {
  // A terminal echoes and edits the line by itself, so typed and piped input take one path.
  const reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
  // Unlike `question`, the iterator keeps lines that arrive before they are asked for.
  const lines = reader[Symbol.asyncIterator]();
  try {
    await talk(async (prompt) => {
      process.stdout.write(prompt);
      const { done, value } = await lines.next();
      if (done && process.stdin.isTTY) process.stdout.write('\n');
      return done ? undefined : value;
    });
  } finally {
    // A pipe that stays open would keep the process alive after "exit".
    process.stdin.destroy();
  }
}
