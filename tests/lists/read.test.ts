import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { ENCODINGS } from '../../src/lists/encodings';
import { writeCsv } from '../../src/lists/formats/csv';
import { LIST_LIMITS } from '../../src/lists/options';
import { readList } from '../../src/lists/read';
import { brief, expectWinnable, FORMATS, fixture, read, sheet, wordFor, workbook } from './helpers';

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
    ['Hund, der - dog\nKatze, die - cat', ['Hund {der}=dog', 'Katze {die}=cat']],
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
    const { title, entries, skipped, remarks } = await read(lines.join('\r\n'));
    expect(title).toBe('Pets');
    expect(entries.slice(0, 2)).toEqual([
      { word: 'cat', clue: 'it purrs' },
      { word: 'fish', clue: '🐟'.repeat(500) },
    ]);
    expect(skipped.map(({ line, reason }) => `${line} ${reason}`).join()).toBe(
      '6 repeat,7 too-short,8 too-long,9 no-keyboard,10 garbled,11 no-word,12 heading',
    );
    expect(remarks.map(({ line, remark }) => `${line} ${remark}`).join()).toBe(
      '2 header,13 plain-letters,13 clue-cut,14 extra-columns',
    );
  });
});

describe('doubts and changes', () => {
  const notesOf = async (input: Uint8Array | string) =>
    (await read(input)).remarks.map(({ line, remark }) => `${line} ${remark}`);

  test.each([
    ['Values\ncat,it purrs\ndog,it barks', ['1 maybe-title']],
    ['Values,\n,\ncat,it purrs\ndog,it barks', ['1 maybe-title']],
    ['Values\nPets\ncat - it purrs\ndog - it barks', ['1 maybe-title', '2 maybe-title']],
    ['Values\nrain, snow, fog', ['1 maybe-title', '2 run-on']],
    [workbook(sheet([['Values'], ['cat', 'it purrs']])), ['1 maybe-title']],
    ['Word,Clue\nValues\ncat,it purrs\ndog,it barks', ['1 header']],
    ['Values\notter\nseal\nbeaver\tbuilds dams', []],
  ])('a bare first word is kept, and noted if it may be a title (%#)', async (input, remarks) => {
    expect([(await brief(input))[0], await notesOf(input)]).toEqual(['Values', remarks]);
  });

  test('error cells in a workbook are reported', async () => {
    const rows = sheet([['cat', 'it purrs'], ['#N/A'], ['dog', '#DIV/0!']]);
    const bytes = workbook(rows.replace(/t="inlineStr"><is><t>(#.*?)<\/t><\/is>/g, 't="e"><f>1/0</f><v>$1</v>'));
    expect(await brief(bytes)).toEqual(['cat=it purrs', 'dog']);
    expect((await read(bytes)).skipped).toEqual([{ line: 2, text: '#N/A', reason: 'garbled' }]);
    expect(await notesOf(bytes)).toEqual(['3 clue-error']);
  });

  test('a column of errors is not taken for the words', async () => {
    expect(await brief('#REF!,cat,it purrs\n#REF!,dog,it barks')).toEqual(['cat=it purrs', 'dog=it barks']);
  });

  test('colour codes come off, however many', async () => {
    const text = '\x1b[1;32mcat\x1b[0m\t\x1b[38;5;9mit purrs\x1b(B\x1b[m\x1b[K\ndog\tit barks [2m]';
    for (const input of [text, strToU8(text)]) {
      expect(await brief(input)).toEqual(['cat=it purrs', 'dog=it barks [2m]']);
    }
    expect(await brief(workbook(sheet([['_x001B_[32mcat_x001B_[0m']])))).toEqual(['cat']);
  });

  test('a word that loses its non-joiner is noted', async () => {
    const text = 'پنجره\nکتاب\u200cها';
    expect([await brief(text), await notesOf(text)]).toEqual([['پنجره', 'کتابها'], ['2 no-joiner']]);
  });

  test.each([
    'When the rain stopped, the children ran outside.\n\nThe river had risen, and the bridge was gone.',
    'Once upon a time, in a dark wood, there lived a fox, a hen and a crow.',
    'However, it rained all day. We stayed in.\nLater, the sun came out. We all went for a walk.',
    'The river rose in the night, and by morning the\nbridge was gone, so the children stayed at home\nall day.',
  ])('prose is noted: %j', async (text) => {
    expect(await notesOf(text)).toContain('1 maybe-prose');
  });

  test.each([
    'comet, an icy visitor with a long, bright tail.\norbit, the path that a planet takes around a star.',
    'Comet - An icy visitor, seldom seen. It has a tail.\nOrbit - A path, often round. Planets keep to one.',
    'break the ice,to make people feel at ease\nspill the beans,to give a secret away too soon',
    'rain, snow, fog, hail, sleet, wind, frost, thunder, ice cream',
  ])('a list is not taken for prose: %j', async (text) => {
    expect(await notesOf(text)).toEqual([]);
  });

  test.each([
    ['apple banana café', 'en'],
    ['otter beaver café seal', 'en'],
    ['table chair piñata lion', 'en'],
    ['street bridge Zürich town', 'en'],
    ['gato perro niño casa', 'es'],
    ['gato perro café abuela', 'es'],
    ['Katze Maus Bär Schwein', 'de'],
  ])('one accented word in %s leaves it %s', async (text, language) => {
    const reading = await read(text.replaceAll(' ', '\n'));
    expect([reading.language, reading.entries.map(({ word }) => word).join(' ')]).toEqual([language, text]);
    for (const { word } of reading.entries) expectWinnable(word, reading.alphabet);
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
  });

  const SAMPLES = {
    'utf-8': ['c5bec5af', 'žů'],
    'utf-16le': ['7e016f01', 'žů'],
    'utf-16be': ['017e016f', 'žů'],
    'windows-1250': ['9ef9', 'žů'],
    'windows-1251': ['f7e0e9', 'чай'],
    'windows-1252': ['9c7566', 'œuf'],
    'windows-1253': ['e3dcf4e1', 'γάτα'],
    'windows-1254': ['fd6cfd6b', 'ılık'],
    'windows-1255': ['eee9ed', 'מים'],
    'windows-1256': ['c8c7c8', 'باب'],
    'windows-1257': ['feeb', 'žė'],
    'windows-1258': ['f0fd61', 'đưa'],
    'windows-874': ['b9a1', 'นก'],
    macintosh: ['428a72', 'Bär'],
    ibm850: ['6e69a46f', 'niño'],
    ibm866: ['e7a0a9', 'чай'],
    'iso-8859-2': ['bef9', 'žů'],
    'koi8-r': ['dec1ca', 'чай'],
    shift_jis: ['82cb82b1', 'ねこ'],
    'euc-kr': ['b3aab9ab', '나무'],
    gb18030: ['a4cda4b3', 'ねこ'],
    big5: ['a35ca35d', 'αβ'],
  };

  test.each(ENCODINGS)('$name can be chosen', async ({ name }) => {
    const [hex, word] = SAMPLES[name];
    expect(await brief(Buffer.from(hex, 'hex'), { encoding: name })).toEqual([word]);
  });

  test('a guessed encoding is named and noted, and one that is certain or chosen is not noted', async () => {
    const told = async (bytes, options?) => {
      const { encoding, remarks } = await read(bytes, options);
      return [encoding, remarks.some(({ remark }) => remark === 'encoding-guessed')];
    };
    expect(await told(fixture('more/windows-ru.csv'))).toEqual(['windows-1251', true]);
    expect(await told(fixture('more/windows-ru.csv'), { encoding: 'windows-1251' })).toEqual(['windows-1251', false]);
    for (const text of ['otter', 'été', '\ufeffété']) expect(await told(strToU8(text))).toEqual(['utf-8', false]);
  });

  test('an accent far down a long UTF-8 file is read as one', async () => {
    const words = Array.from({ length: 50_000 }, (_, n) => wordFor(n));
    expect((await brief(strToU8([...words, 'café'].join('\n')))).at(-1)).toBe('café');
  });

  test('every named entity of HTML is known', async () => {
    expect(await brief('#separator:tab\nalpha\t&alpha; &frac12; it&#146;s R&remarks')).toEqual([
      'alpha=α ½ it’s R&remarks',
    ]);
  });

  test('UTF-8 that is cut off in a letter loses that word alone', async () => {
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
      remarks: [{ remark: 'other-sheets' }, { remark: 'header' }],
    });
  });

  test.each([
    ['General', 0.30000000000000004, '0.3'],
    ['d mmmm yyyy', 46_016, '25 December 2025'],
    ['h:mm AM/PM', 0.75, '6:00 PM'],
    ['[h]:mm', 1.5, '36:00'],
    ['£#,##0.00', 1234.5, '£1,234.50'],
    ['0.0%', 0.125, '12.5%'],
    ['# ??/??', 1.75, '1 3/4'],
    ['000', 7, '007'],
    ['dddd', 46_016, 'Thursday'],
  ])('a cell in the format %s reads as Excel shows it', async (format, value, shown) => {
    const rows = sheet([
      ['Word', 'Clue'],
      ['cat', value],
    ]).replace('<c r="B2"', `<c r="B2" s="${FORMATS.indexOf(format)}"`);
    expect(await brief(workbook(rows))).toEqual([`cat=${shown}`]);
  });

  test('a cell far away that is only formatted does no harm', async () => {
    expect(
      await brief(workbook(`${sheet([['cat'], ['dog']])}<row r="1048576"><c r="XFD1048576" s="1"/></row>`)),
    ).toEqual(['cat', 'dog']);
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
    ['a million lines', () => 'ab\n'.repeat(1e6), 'too-many-rows'],
    ['1.1 million blank lines', () => `otter${'\n'.repeat(1_100_001)}`, 'too-many-lines'],
    ['a workbook that inflates', () => workbook(' '.repeat(LIST_LIMITS.bytes)), 'too-big'],
    ['a far corner', () => workbook('<row r="999999"><c r="XFD999999"><v>1</v></c></row>'), 'too-many-cells'],
    ['half a workbook', () => fixture('more/excel.xlsx').subarray(0, 2500), 'damaged'],
    ['half a kvtml file', () => fixture('khangman.kvtml').subarray(0, 300), 'damaged'],
    ['xls', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1), 'old-excel'],
    ['docx', () => zipSync({ 'word/document.xml': strToU8('<a/>') }), 'not-a-list'],
    ['a picture', () => Uint8Array.from({ length: 999 }, (_, at) => (at * 37) % 256), 'not-a-list'],
    ['one endless line', () => `${' '.repeat(1e7)}x`, expect.stringMatching(/not-a-list|no-words/)],
    ['a PDF', () => '%PDF-1.7\nobj', 'not-a-list'],
    ['a web page', () => '<!DOCTYPE html><p>Hello', 'not-a-list'],
    ['half a JSON file', () => '[\n  "otter",\n  "se', 'damaged'],
    ['a back-up', () => readFileSync('tests/fixtures/formats/backup-1.json'), 'back-up'],
    ['one cell far down', () => workbook('<row r="1000000"><c r="E1000000"><v>1</v></c></row>'), 'too-many-cells'],
    ['a glossary of pictures', () => `<GLOSSARY><FILE><CONTENTS>${'A'.repeat(11e6)}`, 'too-many-pictures'],
  ])('%s', async (_, make, problem) => {
    expect(await readList(make())).toMatchObject({ ok: false, problem });
  });

  test('options that name nothing', async () => {
    expect(await readList('otter', { language: 'French' })).toEqual({ ok: false, problem: 'unknown-language' });
    expect(await readList(strToU8('otter'), { encoding: 'x' })).toEqual({ ok: false, problem: 'unknown-encoding' });
  });

  test('a list just under 10 MB reads back from its export, which is larger', async () => {
    const text = Array.from({ length: 99_000 }, (_, n) => `${wordFor(n)}\t${'é'.repeat(48)}`).join('\n');
    const { entries } = await read(text);
    const exported = strToU8(writeCsv({ entries, language: 'en', strict: false }));
    expect(exported.length).toBeGreaterThan(LIST_LIMITS.bytes);
    expect((await read(exported)).entries).toEqual(entries);
  });

  test('a list at the limit is read', async () => {
    expect((await read(many(LIST_LIMITS.entries))).entries).toHaveLength(LIST_LIMITS.entries);
  });
});
