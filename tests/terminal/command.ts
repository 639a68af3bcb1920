import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

export const ROOT = join(import.meta.dirname, '../..');
/** The built command, so `npm run build` comes first. */
export const COMMAND = join(ROOT, 'bin/hangman.js');

export const scratch = mkdtempSync(join(tmpdir(), 'hangman-test-'));
afterAll(() => rmSync(scratch, { recursive: true }));

export function hangman(args: string[], typed: string[] = []) {
  const input = typed.map((line) => `${line}\n`).join('');
  const options = { input, cwd: scratch, encoding: 'utf8', timeout: 20_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], options);
  return { status, stdout, stderr };
}

/** Writes a file into the folder that the command runs in. */
export function file(name: string, content: string | Uint8Array) {
  writeFileSync(join(scratch, name), content);
  return name;
}
