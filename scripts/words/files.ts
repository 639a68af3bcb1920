import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** File contents by path under `assets/`. Builders return them unwritten, so that a test can compare. */
export type Files = Record<string, string>;

export const ASSETS = join(import.meta.dirname, '../../assets');
const DATA = join(import.meta.dirname, 'data');

/** The rows of a table under `assets/`. */
export function readRows(path: string): string[][] {
  return (readFileSync(join(ASSETS, path), 'utf8').match(/.+/g) ?? []).map((line) => line.split('\t'));
}

/** The lines of a file in `data/`, without comments and blanks. */
export function dataLines(path: string): string[] {
  const text = readFileSync(join(DATA, path), 'utf8');
  return text.split(/\r?\n/).filter((line) => line !== '' && !line.startsWith('#'));
}

export function dataWords(path: string): string[] {
  return dataLines(path).flatMap((line) => line.split(' '));
}

/** The words of a language's file in a folder of `data/`. A language with nothing to say there needs no file. */
export function languageWords(folder: 'names' | 'allow' | 'deny', language: string): string[] {
  const path = `${folder}/${language}.txt`;
  return existsSync(join(DATA, path)) ? dataWords(path) : [];
}

export function packageJson<T>(path: string): T {
  return createRequire(import.meta.url)(path);
}

export function table(rows: string[][]): string {
  return rows.map((row) => `${row.join('\t')}\n`).join('');
}

export function writeAssets(files: Files, root = ASSETS): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

/** Whether a module is the script being run, and not merely imported by a test. */
export function isMain(module: ImportMeta): boolean {
  return process.argv[1] !== undefined && realpathSync(process.argv[1]) === module.filename;
}
