import { strFromU8, strToU8, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { ENCODINGS, LIST_LIMITS } from '../../src/lists/options';
import { readList } from '../../src/lists/read';
import { brief, expectWinnable, fixture, read, sheet, wordFor, workbook } from './helpers';

describe('sample files', () => {
  const samples = ['expected.json', 'more/expected.json'].flatMap((name) =>
    Object.entries<{ language?: string; entries: unknown; skipped?: number }>(JSON.parse(strFromU8(fixture(name)))).map(
      ([file, expected]) => [name.replace('expected.json', file), expected] as const,
    ),
  );

  test.each(samples)('%s', async (name, { language, entries, skipped = 0 }) => {
    const reading = await read(fixture(name), { language });
    expect(reading.entries).toEqual(entries);
    expect(reading.skipped).toHaveLength(skipped);
    for (const { word } of reading.entries) expectWinnable(word, reading.alphabet);
    expect(await read(fixture(name))).toMatchObject({ entries, language: language ?? 'en' });
    // A preview hands back what was detected, and nothing may move.
    const again = await read(fixture(name), reading);
    expect([again.entries, again.alphabet]).toEqual([reading.entries, reading.alphabet]);
  });
});

describe('typed and pasted text', () => {
  test.each([
    ['ice cream cone', ['ice cream cone']],
    ['rain; snow; fog;', ['rain', 'snow', 'fog']],
    ['rain, snow', ['rain', 'snow']],
    ['rain, snow, fog,\nhail, sleet', ['rain', 'snow', 'fog', 'hail', 'sleet']],
    ['Weather:\nrain, snow, fog', ['rain', 'snow', 'fog']],
    ['otter,\nbeaver,\nseal', ['otter', 'beaver', 'seal']],
    ['otter\rbeaver\r', ['otter', 'beaver']],
    ['comet, an icy visitor', ['comet=an icy visitor']],
    ['comet, icy, with a tail\norbit, a path', ['comet=icy, with a tail', 'orbit=a path']],
    ['comet: icy, bright\norbit: a path, a loop', ['comet=icy, bright', 'orbit=a path, a loop']],
    ['comet - icy\norbit: a path\nstar—hot\nmoon', ['comet=icy', 'orbit=a path', 'star=hot', 'moon']],
    ['Hund, der - dog\nKatze, die - cat', ['Hund, der=dog', 'Katze, die=cat']],
    ['dog, hound\tperro\ncat, puss\tgato', ['dog, hound=perro', 'cat, puss=gato']],
    ['cat = gato\ndog = perro', ['cat=gato', 'dog=perro']],
    ['cat,gato;dog,perro', ['cat=gato', 'dog=perro']],
    ['otter\nHello, world\nseal\nUp: a film', ['otter', 'Hello, world', 'seal', 'Up: a film']],
    ['otter\n"Hello, world"\nseal', ['otter', 'Hello, world', 'seal']],
    ['otter\nseal\nbeaver\tbuilds dams', ['otter', 'seal', 'beaver=builds dams']],
    ['• otter\n- seal\n* beaver\n-ing', ['otter', 'seal', 'beaver', '-ing']],
    ['a) otter\nb) seal', ['otter', 'seal']],
    ['1 otter\n2 seal', ['otter', 'seal']],
    ['1.\tcomet - icy\n2.\torbit - a path', ['comet=icy', 'orbit=a path']],
    ['My spellings\n1. otter\n2. seal', ['otter', 'seal']],
    ['E. coli\n101 Dalmatians\n1. FC Köln\notter', ['E. coli', '101 Dalmatians', '1. FC Köln', 'otter']],
    ['ice cream\n\notter\nseal', ['ice cream', 'otter', 'seal']],
    ['Week 4\n\notter\nseal', ['otter', 'seal']],
    ['Words\notter\nseal', ['otter', 'seal']],
    ['```csv\ncat,gato\ndog,perro\n```', ['cat=gato', 'dog=perro']],
    ['| Word | Clue |\n|---|---|\n| cat | it purrs |', ['cat=it purrs']],
    ['sep=;\ncat;purrs, naps\n', ['cat=purrs, naps']],
    ['No.\tWord\tLevel\tHint\n1.\tcat\teasy\tit purrs', ['cat=it purrs']],
    ['1,cat,it purrs\n2,dog,it barks', ['cat=it purrs', 'dog=it barks']],
    [',cat,,it purrs\n,dog,,it barks', ['cat=it purrs', 'dog=it barks']],
    ['artist\t👩‍🎨', ['artist=👩‍🎨']],
    ['seven,7\neight,8', ['seven=7', 'eight=8']],
    ['Word,Clue\ncat,it purrs,naps', ['cat=it purrs,naps']],
    ['Word, Clue\ncat, "it purrs, naps"', ['cat=it purrs, naps']],
    ['Animal,Clue\ncat,it purrs', ['cat=it purrs']],
    ['Question,Answer\nWhat purrs?,cat', ['cat=What purrs?']],
    ['English;Deutsch\ncat;Katze', ['cat=Katze']],
    ['German,Deutsch\ncat,Katze', ['German=Deutsch', 'cat=Katze']],
    ['word,mot\ncat,chat', ['word=mot', 'cat=chat']],
    ['back,espalda\narm,brazo', ['back=espalda', 'arm=brazo']],
    ['cat,it purrs\nterm,definition', ['cat=it purrs', 'term=definition']],
    ['word,a unit of language\nverb,it does', ['word=a unit of language', 'verb=it does']],
    ['spelling bee,a contest\nverb,it does', ['spelling bee=a contest', 'verb=it does']],
    ['ПОДСКАЗКА;СЛОВО\nон колючий;ёж', ['ёж=он колючий']],
    ['İpucu;KELİME\nmiyavlar;kedi', ['kedi=miyavlar']],
    ['cat\t"it purrs\ndog\tit barks\nowl\t"Hoo" it says', ['cat="it purrs', 'dog=it barks', 'owl="Hoo" it says']],
    ['it is molten rock,lava\na river of ice,glacier', ['lava=it is molten rock', 'glacier=a river of ice']],
    ['#separator:tab\nThe {{c1::heart::organ}} pumps\t', ['heart=The ___ pumps']],
    ['#separator:Pipe\n#html:false\ntag|<b>', ['tag=<b>']],
  ])('%j', async (text, expected) => {
    expect(await brief(text)).toEqual(expected);
    expect(await brief(text, await read(text))).toEqual(expected);
  });

  test('every line that is left out or changed is accounted for, by its number', async () => {
    const lines = ['# Pets', 'Word,Clue', 'cat,"it\npurrs"', '', 'CAT,again', 'x,short', `${'a'.repeat(81)},long`];
    lines.push('猫咪,cat', '#N/A,lost', ',no word', '# More', `ﬁsh,${'🐟'.repeat(501)}`, 'dog,barks,"",loudly');
    const { title, entries, skipped, notes } = await read(lines.join('\r\n'));
    expect(title).toBe('Pets');
    expect(entries.slice(0, 2)).toEqual([
      { word: 'cat', clue: 'it purrs' },
      { word: 'fish', clue: '🐟'.repeat(500) },
    ]);
    expect(skipped.map(({ line, reason }) => `${line} ${reason}`).join()).toBe(
      '6 repeat,7 too-short,8 too-long,9 no-keyboard,10 garbled,11 too-short,12 heading',
    );
    expect(notes.map(({ line, note }) => `${line} ${note}`).join()).toBe(
      '2 header,13 plain-letters,13 clue-cut,14 extra-columns',
    );
  });
});

describe('options', () => {
  test('a named separator, and none', async () => {
    expect(await brief('cat##it purrs, naps\ndog##barks', { separator: '##' })).toEqual([
      'cat=it purrs, naps',
      'dog=barks',
    ]);
    expect(await brief('Hello, world\nYes, sir', { separator: '\n' })).toEqual(['Hello, world', 'Yes, sir']);
  });

  test('swapping takes the language of the other column', async () => {
    const { entries, language } = await read('street;Straße\ndoor;Tür', { swap: true });
    expect([entries[0], language]).toEqual([{ word: 'Straße', clue: 'street' }, 'de']);
  });

  test('strict accents get keys', async () => {
    expect((await read('canción', { language: 'es' })).alphabet.keys).not.toContain('ó');
    expect((await read('canción', { language: 'es', strict: true })).alphabet.keys).toContain('ó');
  });

  test('a chosen encoding overrules the guess', async () => {
    const bytes = Uint8Array.of(0xf7, 0xe0, 0xe9);
    expect(await brief(bytes, { encoding: 'windows-1251' })).toEqual(['чай']);
    expect(await brief(bytes, { encoding: 'windows-1252' })).toEqual(['÷àé']);
    for (const encoding of ENCODINGS.filter((name) => !name.startsWith('utf-16'))) {
      expect(await brief(strToU8('otter'), { encoding })).toEqual(['otter']);
    }
  });

  test('one bad byte in UTF-8 costs one word', async () => {
    const { entries, skipped } = await read(Uint8Array.of(...strToU8('été\nniño\ncaf'), 0xe9));
    expect([entries.length, skipped[0]?.reason]).toEqual([2, 'garbled']);
  });
});

describe('workbooks', () => {
  test('the sheet with a header is read, and the others are mentioned', async () => {
    const list = sheet([['Pets'], [], ['No', 'Word', 'Clue'], [1, 'cat', 9], [2, 'x']]);
    expect(await read(workbook(sheet([['Read me first']]), list))).toMatchObject({
      title: 'Pets',
      entries: [{ word: 'cat', clue: '9' }],
      skipped: [{ line: 5 }],
      notes: [{ note: 'other-sheets' }, { note: 'header' }],
    });
  });

  test('a large one starts no worker', async () => {
    const rows = Array.from({ length: 6000 }, (_, n) => [wordFor(n), 'a clue']);
    const bytes = workbook(sheet(rows));
    const started = vi.fn();
    process.on('worker', started);
    expect((await read(bytes)).entries).toHaveLength(6000);
    process.off('worker', started);
    expect(started).not.toHaveBeenCalled();
  });
});

describe('refusals', () => {
  const many = (count: number) => Array.from({ length: count }, (_, n) => wordFor(n)).join('\n');

  test.each([
    ['an empty file', () => '', 'no-words'],
    ['a header alone', () => 'Word,Clue\n', 'no-words'],
    ['too many bytes', () => new Uint8Array(LIST_LIMITS.bytes + 1), 'too-big'],
    ['too much pasted text', () => 'я'.repeat(LIST_LIMITS.bytes / 2 + 1), 'too-big'],
    ['one entry too many', () => many(LIST_LIMITS.entries + 1), 'too-many'],
    ['a million lines', () => 'ab\n'.repeat(1e6), 'too-many'],
    ['a workbook that inflates', () => workbook(' '.repeat(LIST_LIMITS.bytes)), 'too-big'],
    ['a far corner', () => workbook('<row r="999999"><c r="XFD999999"><v>1</v></c></row>'), 'too-big'],
    ['half a workbook', () => fixture('more/excel.xlsx').subarray(0, 2500), 'damaged'],
    ['half a kvtml file', () => fixture('khangman.kvtml').subarray(0, 300), 'damaged'],
    ['xls', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1), 'old-excel'],
    ['docx', () => zipSync({ 'word/document.xml': strToU8('<a/>') }), 'not-a-list'],
    ['a picture', () => Uint8Array.from({ length: 999 }, (_, at) => (at * 37) % 256), 'not-a-list'],
    ['one endless line', () => `${' '.repeat(1e7)}x`, expect.stringMatching(/not-a-list|no-words/)],
    ['a PDF', () => '%PDF-1.7\nobj', 'not-a-list'],
    ['a web page', () => '<!DOCTYPE html><p>Hello', 'not-a-list'],
    ['JSON', () => '[\n  "otter",\n  "seal"\n]', 'not-a-list'],
  ])('%s', async (_, make, problem) => {
    expect(await readList(make())).toMatchObject({ ok: false, problem });
  });

  test('options that name nothing', async () => {
    expect(await readList('otter', { language: 'French' })).toEqual({ ok: false, problem: 'unknown-language' });
    expect(await readList(strToU8('otter'), { encoding: 'x' })).toEqual({ ok: false, problem: 'unknown-encoding' });
  });

  test('a list at the limit is read', async () => {
    expect((await read(many(LIST_LIMITS.entries))).entries).toHaveLength(LIST_LIMITS.entries);
  });
});
