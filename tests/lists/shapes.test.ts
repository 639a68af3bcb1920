import { strFromU8, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { REASONS } from '../../src/lists/english';
import { readList } from '../../src/lists/read';
import { brief, expectWinnable, fixture, read, sheet, workbook } from './helpers';

test.each(Object.entries(JSON.parse(strFromU8(fixture('shapes/expected.json')))))('%s', async (name, expected) => {
  const bytes = fixture(`shapes/${name}`);
  if (expected.refusal) {
    const { ok, skipped } = await readList(bytes);
    expect([ok, REASONS[skipped[0].reason]]).toEqual([false, expect.stringContaining(expected.refusal)]);
    return;
  }
  const { entries, language, alphabet } = await read(bytes);
  const compared = ({ word, clue }) => (expected.wordsOnly ? word : { word, clue });
  expect(entries.map(compared)).toEqual(expected.entries.map(compared));
  expect(language).toBe(expected.language ?? language);
  for (const { word } of entries) expectWinnable(word, alphabet);
});

test.each([
  ['otter,3,1,2\nseal,4,1,5\nowl,5,2,1', ['otter', 'seal', 'owl'], 'extra-columns'],
  ['owl\nhen\nfox\ncat, dog, rat', ['owl', 'hen', 'fox', 'cat, dog, rat'], 'maybe-several'],
  ['Spoon-Löffel\nFork-Gabel', ['Spoon-Löffel', 'Fork-Gabel'], 'maybe-pairs'],
  ['kettle чайник\nice cream мороженое', ['kettle=чайник', 'ice cream=мороженое'], 'clue-after'],
  ['чайник kettle\nмороженое ice cream', ['чайник=kettle', 'мороженое=ice cream'], 'clue-after'],
  ['cat\nit purrs a lot\ndog\nit barks a lot', ['cat=it purrs a lot', 'dog=it barks a lot'], 'clue-under'],
  ['cat, dog, rat\ncow, pig, hen', ['cat', 'dog', 'rat', 'cow', 'pig', 'hen'], 'run-on'],
  ['cat/SM\ndog/SM\ngently', ['cat', 'dog', 'gently'], 'flags'],
  [
    'Hund,dog,der\nKuh,cow,die\nLehrer,teacher,der',
    ['der Hund=dog', 'die Kuh=cow', 'der Lehrer=teacher'],
    'word-articles',
  ],
  ['dog,der,Hund\ncow,die,Kuh\negg,das,Ei', ['dog=der Hund', 'cow=die Kuh', 'egg=das Ei'], 'clue-articles'],
  ['house,la,casa\ncat,el,gato\ndog,el,perro', ['house=la casa', 'cat=el gato', 'dog=el perro'], 'clue-articles'],
])('the reading of %j is a guess, and says so', async (text, entries, remark) => {
  expect(await brief(text)).toEqual(entries);
  expect((await read(text)).remarks.map((one) => one.remark)).toEqual([remark]);
});

test.each([
  ['Spoon-Löffel\nFork-Gabel', { separator: ' - ' }, ['Spoon=Löffel', 'Fork=Gabel']],
  ['rēx, rēgis\tking\nlēx, lēgis\tlaw', {}, ['rēx {rēgis}=king', 'lēx {lēgis}=law']],
  ['cat,\u00a0dog,\u00a0rat\ncow,\u00a0pig,\u00a0hen', {}, ['cat', 'dog', 'rat', 'cow', 'pig', 'hen']],
  ['cat/SM \ndog/SM \n', {}, ['cat', 'dog']],
  ['dog, der, Hund\ncow, die, Kuh', {}, ['dog=der Hund', 'cow=die Kuh']],
  ['Week 1\ncat\ndog\nWeek 2\nowl\nhen', {}, ['cat', 'dog', 'owl', 'hen']],
  ['Week 1: cat, dog, rat\nWeek 2: owl, hen, pig', {}, ['cat', 'dog', 'rat', 'owl', 'hen', 'pig']],
  ['Week 1\tWeek 2\ncat\towl\ndog\then', {}, ['cat', 'dog', 'owl', 'hen']],
  [
    'Apollo 11: it landed first\nApollo 13: it turned back',
    {},
    ['Apollo 11=it landed first', 'Apollo 13=it turned back'],
  ],
  ['AC/DC\nTCP/IP\nand/or', {}, ['AC/DC', 'TCP/IP', 'and/or']],
  ['#separator:tab\n[anki:tts lang=de_DE]Gabel[/anki:tts]\tfork', {}, ['Gabel=fork']],
])('%j with %j', async (text, options, entries) => expect(await brief(text, options)).toEqual(entries));

test('a refusal names its true cause', async () => {
  expect(await readList('cat\ndog\nowl\n'.repeat(66_667))).toEqual({ ok: false, problem: 'too-many-rows' });
  const { skipped } = await read(`otter\tswims\ncat (${'a long note '.repeat(60)})\tpurrs`);
  expect(skipped).toMatchObject([{ line: 2, reason: 'long-note' }]);
});

const PETS = ['cat=it purrs', 'dog=it barks'];

describe('columns get their roles by what they hold', () => {
  test.each([
    ['cat,noun,it purrs\ndog,noun,it barks', PETS],
    ['w01,cat,cat.mp3,it purrs\nw02,dog,dog.mp3,it barks', PETS],
    ['id,lemma,freq,gloss\n1,cat,90,it purrs\n2,dog,80,it barks', PETS],
    ['Nr;Tier;Laut\n1;cat;it purrs\n2;dog;it barks', PETS],
    ['Topic,Animal,Level,Sound\npets,cat,easy,it purrs\nfarm,dog,hard,it barks', PETS],
    ['pets,cat\npets,dog\nfarm,cow\nfarm,pig', ['cat=pets', 'dog=pets', 'cow=farm', 'pig=farm']],
    ['cat,it purrs\ncat,it naps', ['cat=it purrs']],
    ['cat,it purrs\ndog,it barks\ncat,it purrs\ndog,it barks', PETS],
    ['house,90210\nnight,81003', ['house', 'night']],
    ['Hastings,1066\nWaterloo,1815\nAgincourt,1415', ['Hastings=1066', 'Waterloo=1815', 'Agincourt=1415']],
    ['🐱\tcat\n🐶\tdog', ['cat=🐱', 'dog=🐶']],
    ['[kæt]\tcat\tit purrs\n[dɒg]\tdog\tit barks', ['cat {[kæt]}=it purrs', 'dog {[dɒg]}=it barks']],
    ['朋友,péngyou,friend\n老师,lǎoshī,teacher', ['péngyou=friend', 'lǎoshī=teacher']],
    ['der,Hund,dog\ndie,Katze,cat', ['der Hund=dog', 'die Katze=cat']],
    ['What purrs?\tcat\nWhat barks?\tdog', ['cat=What purrs?', 'dog=What barks?']],
    ['How are you?\tÇa va ?\nWhere is it?\tC’est où ?', ['How are you?=Ça va ?', 'Where is it?=C’est où ?']],
    ['English,German,cat,Katze\nGerman,English,Hund,dog\nEnglish,German,cow,Kuh', ['cat=Katze', 'dog=Hund', 'cow=Kuh']],
    ['pista\ttrack\nperro\tdog', ['pista=track', 'perro=dog']],
    ['Track\tPista\nDog\tPerro', ['Track=Pista', 'Dog=Perro']],
    ['French fries,German measles\ncat,it purrs', ['French fries=German measles', 'cat=it purrs']],
    ['Word,Clue\ncat,it purrs\nWord,Clue\ndog,it barks', PETS],
  ])('%j', async (text, expected) => expect(await brief(text)).toEqual(expected));

  test.each([
    ['Swahili,Finnish\npaka,kissa', 'sw'],
    ['Nederlands;Engels\nkat;cat', 'nl'],
    ['한국어,영어\n사과,apple', 'ko'],
    ['es-ES,en-GB\ngato,cat', 'es'],
    ['English meaning,Italian word\ncat,gatto', 'it'],
    ['Deutsch,Englisch,Hund,dog\nDeutsch,Englisch,Maus,mouse', 'de'],
    ['le chat\nla maison\nl’eau', 'fr'],
    ['el gato\nla casa', 'es'],
    ['o gato\na casa', 'pt'],
    ['il gatto\nla casa', 'it'],
    ['de kat\nhet huis', 'nl'],
    ['to run\nthe cat\nla la land', 'en'],
    ['El Salvador\nLas Vegas\nLondon\nParis\nRome\nOslo', 'en'],
    [
      '<kvtml><identifiers><identifier id="0"><locale>sr@ijekavian</locale></identifier></identifiers><entries><entry><translation id="0"><text>кревет</text></translation></entry></entries></kvtml>',
      'sr',
    ],
  ])('the language of %j is %s', async (text, language) => expect((await read(text)).language).toBe(language));

  test('the columns, the header and the sheet can be chosen', async () => {
    const text = 'Tier,Laut,Farbe\ncat,purr,grey\ndog,bark,brown';
    expect(await brief(text, { header: true, wordColumn: 2, clueColumn: 0 })).toEqual(['grey=cat', 'brown=dog']);
    expect(await brief('Word,Clue\ncat,purr', { header: false, clueColumn: -1 })).toEqual(['Word', 'cat']);
    const book = workbook(sheet([['cat'], ['dog']]), sheet([['owl']]));
    expect(await read(book, { sheet: 1 })).toMatchObject({ sheets: ['S1', 'S2'], entries: [{ word: 'owl' }] });
  });
});

describe('layouts', () => {
  test.each([
    ['{"cat": "it purrs", "dog": "it barks"}', PETS],
    [
      '{"title": "Pets", "words": [{"id": 1, "term": "cat", "definition": "it purrs"}, {"term": "dog", "definition": "it barks"}]}',
      PETS,
    ],
    ['```json\n["cat", "dog"]\n```', ['cat', 'dog']],
    ['{"pets": ["cat"], "farm": ["cow", "pig"]}', ['cat', 'cow', 'pig']],
    ['[{"name": "Pets", "words": ["cat", "dog"]}]', ['cat', 'dog']],
    ['{"cat": {"hint": "it purrs"}, "dog": {"hint": "it barks"}}', PETS],
    ['[["word", "clue"], ["cat", "it purrs"], ["dog", "it barks"]]', PETS],
    ['{"word": "cat", "hint": "it purrs"}\n{"word": "dog", "hint": "it barks"}\n', PETS],
    ["// pets\nexport const pets: string[] = [\n  'cat', // purrs\n  'dog',\n];", ['cat', 'dog']],
    ['# Pets\n\n- **cat**: it purrs\n- *dog*: it `barks`', PETS],
    ['| Word | Clue |\n|:--|:--|\n| **cat** | it purrs |\n| **dog** | it barks |', PETS],
    ['**Pets**\n- cat\n- dog\n\n**Farm**\n- cow\n- pig', ['cat', 'dog', 'cow', 'pig']],
    ['cat      it purrs\ndog      it barks\nsea lion it claps', [...PETS, 'sea lion=it claps']],
    ['otter\nice  cream\nseal', ['otter', 'ice cream', 'seal']],
    ['cat\n  it purrs a lot\n  and naps\ndog\n  it barks a lot', ['cat=it purrs a lot and naps', 'dog=it barks a lot']],
    ['cat:\nit purrs, and naps\ndog:\nit barks a lot', ['cat=it purrs, and naps', 'dog=it barks a lot']],
    ['gato\ncat\n\nperro\ndog\n\nvaca\ncow', ['gato=cat', 'perro=dog', 'vaca=cow']],
    ['{"title": "Pets", "words": {"cat": "it purrs", "dog": "it barks"}}', PETS],
    [
      '| 1 | **cat** | it purrs |\n| 2 | **dog** | it barks |\n| 3 | **ox** | it lows |\n\nWould you like a quiz?',
      [...PETS, 'ox=it lows'],
    ],
    ['Sure! Here they are:\n1. cat - it purrs\n2. dog - it barks\nLet me know if you want more!', PETS],
    [
      'PETS,,\ncat,it purrs,\ndog,it barks,\nFARM,,\nox,it lows,\nhen,it clucks,',
      [...PETS, 'ox=it lows', 'hen=it clucks'],
    ],
    ['cat ...... it purrs\ndog ...... it barks', PETS],
    ['cat [kæt] it purrs\ndog /dɒg/ (n.) it barks', ['cat {[kæt]}=it purrs', 'dog {/dɒg/ (n.)}=it barks']],
    ['servus, -ī m. slave\nporta, -ae f. gate', ['servus {-ī m.}=slave', 'porta {-ae f.}=gate']],
    ['der Hund\ndog\ndie Kuh\ncow\ndas Ei\nthe egg', ['der Hund=dog', 'die Kuh=cow', 'das Ei=the egg']],
    ['German,Gender,English\nHund,der,dog\nKuh,die,cow', ['der Hund=dog', 'die Kuh=cow']],
    ['[Pets]\ncat\n== Farm ==\ncow', ['cat', 'cow']],
    [
      'Pets\ncat - it purrs\ndog - it barks\n\nFarm\ncow - it moos\npig - it grunts',
      [...PETS, 'cow=it moos', 'pig=it grunts'],
    ],
    ['Pets:\ncat: it purrs\nMore:\ndog: it barks', PETS],
    ['Pets:\ncat, dog, rat\nFarm:\ncow, pig, hen', ['cat', 'dog', 'rat', 'cow', 'pig', 'hen']],
    ['cat dog pig cow hen fox owl bee', 'cat dog pig cow hen fox owl bee'.split(' ')],
    ['the quick brown fox jumps over the lazy dog', ['the quick brown fox jumps over the lazy dog']],
    ['Apollo 11\nApollo 12\nApollo 13', ['Apollo 11', 'Apollo 12', 'Apollo 13']],
    ['قطة، كلب، أسد', ['قطة', 'كلب', 'أسد']],
    ['caballo\thorse\noveja - sheep', ['caballo=horse', 'oveja=sheep']],
    ['die Gabel, -n\nder Tisch, -e', ['die Gabel {-n}', 'der Tisch {-e}']],
    ['die Gabel, -n - fork\nder Löffel, - - spoon', ['die Gabel {-n}=fork', 'der Löffel {-}=spoon']],
    ['das Glas, die Gläser\nder Mann, die Männer', ['das Glas {die Gläser}', 'der Mann {die Männer}']],
    ['swim (swam, swum),nadar\nsing,cantar', ['swim {(swam, swum)}=nadar', 'sing=cantar']],
    ['#separator:tab\n{{c1::The {{c2::heart}} pumps}} blood\t', ['heart=The ___ pumps blood']],
    ['#separator:tab\n{{c1::Heart}} to {{c2::heart}}\t', ['Heart=___ to ___']],
    ['#separator:tab\nIn {{c1::1066}} came {{c2::William::who}}\t', ['William=In 1066 came ___']],
  ])('%j', async (text, expected) => {
    expect(await brief(text)).toEqual(expected);
    expect(await brief(strToU8(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`))).toEqual(expected);
  });

  test('where only the teacher can tell, she is told and can choose', async () => {
    expect((await read('Yes, please\nNo, thank you')).remarks).toEqual([{ line: 1, remark: 'maybe-phrases' }]);
    expect(await brief('gato\ncat\nperro\ndog', { separator: '\n\n' })).toEqual(['gato=cat', 'perro=dog']);
  });

  test('section titles are reported, and none of them names the list', async () => {
    const { title, skipped } = await read(fixture('shapes/sections.txt'));
    expect([title, skipped.map(({ text, reason }) => `${text} ${reason}`)]).toEqual([
      undefined,
      ['Animals: heading', 'Fruit: heading'],
    ]);
  });

  // In quadratic time, each of these would outlast the runner's limit many times over.
  test.each([
    ['an unclosed cloze', `#separator:tab\notter\n{{c1::${'a::'.repeat(700_000)}`],
    ['nested clozes', `#separator:tab\notter\n${'{{c1::'.repeat(200_000)}${'}}'.repeat(200_000)}`],
    ['alternating marks', `otter\ta${'\u0301\u0323'.repeat(500_000)}\nb${'\u0301\u0323'.repeat(500_000)}`],
    ['open brackets', `otter\nseal\n${'(['.repeat(500_000)}`],
  ])('%s leaves the other words', async (_, text) => expect((await read(text)).entries[0].word).toBe('otter'));
});
