import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageNotice } from '../../scripts/build/notices';
import { ROOT } from './command';

test.each(['dist', 'bin'])('the notices in %s name the packages of the list reader', (folder) => {
  const text = readFileSync(`${ROOT}/${folder}/third-party-notices.txt`, 'utf8');
  const named = text.match(/^\S+(?= [\d.]+ \()/gm);
  expect(named).toEqual(expect.arrayContaining(['sax', 'json5', 'papaparse', 'hucre', 'htmlparser2']));
});

test('a package without a licence text fails the build, unless the project holds one for it', () => {
  expect(() => packageNotice('@iconify-json/twemoji')).toThrow('no licence text');
  expect(packageNotice('sirv')).toContain('Permission is hereby granted');
});
