import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from './command';

test.each(['dist', 'bin'])('the notices in %s name the packages of the list reader', (folder) => {
  const text = readFileSync(`${ROOT}/${folder}/third-party-notices.txt`, 'utf8');
  const named = text.match(/^\S+(?= [\d.]+ \()/gm);
  expect(named).toEqual(expect.arrayContaining(['sax', 'json5', 'papaparse', 'read-excel-file', 'saxen']));
});
