import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const NAMINGS = [
  "export const a = game.mode === 'daily';",
  "export const b = 'daily' !== game?.mode;",
  'switch (game.mode) { default: }',
  "export const c = ['play', 'list'].includes(mode);",
  "export const d = { mode: 'play' };",
  'export const e = state.games.play;',
  "export { dayOf } from '../modes/daily/days';",
  "export { Board } from '../modes/shared/Board';",
  "export { play } from '../modes';",
  "export { fuller } from '../homework/marks';",
  "export { golden } from '../twists/golden';",
];

/** The lines of a file in that folder at which the project's lint rules say that a mode is named. */
function flagged(folder, lines) {
  const root = mkdtempSync(join(tmpdir(), 'hangman-lint-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const name of ['biome.json', '.gitignore', 'scripts/lint']) cpSync(name, join(root, name), { recursive: true });
  mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, folder, 'probe.ts'), lines.join('\n'));
  const biome = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--reporter=github', 'src'];
  const { stdout } = spawnSync(process.execPath, biome, { cwd: root, encoding: 'utf8' });
  return [...stdout.matchAll(/,line=(\d+),.*names no (?:other )?mode/g)]
    .map(([, line]) => Number(line))
    .sort((a, b) => a - b);
}

test.each(['src/app', 'src/ui/screens', 'src/scenes', 'src/platform'])('%s may not name a mode', (folder) => {
  expect(flagged(folder, [...NAMINGS, 'export const f = state.features[game.mode];'])).toEqual(
    NAMINGS.map((_, index) => index + 1),
  );
});

test('a mode may name itself, and use what is shared, but not another mode', () => {
  const imports = ['../shared/Board', '../../homework/marks', '../../twists/golden', './days', '../journey/rules'];
  const lines = [...NAMINGS.slice(0, 6), ...imports.map((path) => `export * from '${path}';`)];
  expect(flagged('src/modes/daily', lines)).toEqual([11]);
});
