import { inOrder, latin, KEYBOARDS as OF_WORDS, span } from '../content/keyboards';
import type { LetterTable } from '../core/alphabet';

function shapesOf(letters: string, keyFor: (letter: string) => string): Record<string, string> {
  const shapes: Record<string, string> = {};
  for (const letter of letters) {
    const key = keyFor(letter);
    if (key !== letter) shapes[key] = (shapes[key] ?? '') + letter;
  }
  return shapes;
}

function withoutTone(letter: string): string {
  return letter
    .normalize('NFD')
    .replace(/\u0300|\u0301|\u0303|\u0309|\u0323/g, '')
    .normalize('NFC');
}

/** Katakana sit 0x60 above their hiragana, and a small kana just below its full size. */
function plainKana(letter: string): string {
  const code = letter.normalize('NFD').charCodeAt(0);
  const hiragana = code > 0x30a0 ? code - 0x60 : code;
  const small = 'ぁぃぅぇぉっゃゅょゎ'.includes(String.fromCharCode(hiragana));
  return String.fromCharCode(small ? hiragana + 1 : hiragana);
}

/** Ethiopic has a row of eight code points for each consonant, one for each vowel. A few have a row more, with a w. */
function plainEthiopic(letter: string): string {
  const row = letter.charCodeAt(0) & ~7;
  return String.fromCharCode('ቈቘኈኰዀጐ'.includes(String.fromCharCode(row)) ? row - 8 : row);
}

/** For a script with too many letters for a phone: each opens with its plain form. */
function byPlainForm(letters: string, plain: (letter: string) => string): LetterTable {
  return { ...inOrder([...new Set([...letters].map(plain))].join('')), shapes: shapesOf(letters, plain) };
}

const vietnameseVowels = (): string => `àáãèéìíòóõùúýĩũ${span(0x1ea0, 0x1ef9).replace(/\p{Lu}/gu, '')}`;
const kana = (): string => span(0x3041, 0x3094) + span(0x30a1, 0x30f4);

const { cs, sk, hu, ro, lt, lv, be, sr, mk, kk, hy, ka, ...first } = OF_WORDS;

/** Every language whose keyboard an own list can be given by its letters. Of two that suit equally well, the earlier is taken. */
const KEYBOARDS = {
  ...first,
  cs,
  sk,
  hr: () => latin('čćđšž'),
  hu,
  ro,
  sv: () => latin('åäöé'),
  da: () => latin('æøåé'),
  is: () => latin('áðéíóúýþæö'),
  et: () => latin('äöõüšž'),
  lt,
  lv,
  mi: () => latin('āēīōū'),
  vi: () => ({ ...latin('ăâđêôơư'), shapes: shapesOf(vietnameseVowels(), withoutTone) }),
  be,
  sr,
  mk,
  kk,
  he: () => ({
    ...inOrder('אבגדהוזחטיכלמנסעפצקרשת'),
    shapes: { כ: 'ך', מ: 'ם', נ: 'ן', פ: 'ף', צ: 'ץ' },
    rightToLeft: true,
  }),
  ar: () => ({
    ...inOrder('ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىي'),
    accents: { ا: 'آأإ', و: 'ؤ', ي: 'ئ' },
    rightToLeft: true,
  }),
  fa: () => ({
    ...inOrder('ءابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی'),
    accents: { ا: 'آأ', و: 'ؤ', ی: 'ئ' },
    shapes: { ک: 'ك', ی: 'ي' },
    rightToLeft: true,
  }),
  ur: () => ({
    ...inOrder('ءابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہھیے'),
    accents: { ا: 'آ', و: 'ؤ', ی: 'ئ' },
    rightToLeft: true,
  }),
  hy,
  ka,
  hi: () => inOrder(span(0x905, 0x939)),
  bn: () => inOrder(`${span(0x985, 0x9b9)}ৎ`),
  pa: () => inOrder(`${span(0xa05, 0xa39)}ੜੲੳ`),
  gu: () => inOrder(span(0xa85, 0xab9)),
  or: () => inOrder(`${span(0xb05, 0xb39)}ୟୱ`),
  ta: () => inOrder(span(0xb83, 0xbb9)),
  te: () => inOrder(span(0xc05, 0xc39)),
  kn: () => inOrder(span(0xc85, 0xcb9)),
  ml: () => inOrder(span(0xd05, 0xd39) + span(0xd7a, 0xd7e)),
  si: () => inOrder(span(0xd85, 0xdc6)),
  th: () => inOrder(span(0xe01, 0xe45)),
  lo: () => inOrder('ກຂຄງຈຊຍດຕຖທນບປຜຝພຟມຢຣລວສຫອຮະາຳຽເແໂໃໄໜໝ'),
  km: () => inOrder(span(0x1780, 0x17b3)),
  my: () => inOrder(span(0x1000, 0x102a)),
  bo: () => inOrder(span(0xf40, 0xf68)),
  dv: () => ({ ...inOrder(span(0x780, 0x7a5)), rightToLeft: true }),
  zgh: () => inOrder('ⴰⴱⴳⴷⴹⴻⴼⴽⵀⵃⵄⵅⵇⵉⵊⵍⵎⵏⵓⵔⵕⵖⵙⵚⵛⵜⵟⵡⵢⵣⵥ'),
  am: () => byPlainForm(span(0x1200, 0x1357), plainEthiopic),
  ja: () => byPlainForm(kana(), plainKana),
  ko: () => ({
    ...inOrder('ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ'),
    accents: { ㄱ: 'ㄲ', ㄷ: 'ㄸ', ㅂ: 'ㅃ', ㅅ: 'ㅆ', ㅈ: 'ㅉ' },
  }),
} satisfies Record<string, () => LetterTable>;

type KeyboardLanguage = keyof typeof KEYBOARDS;

export const KEYBOARD_LANGUAGES = Object.keys(KEYBOARDS) as KeyboardLanguage[];

const made = new Map<string, LetterTable>();

export function hasKeyboard(language: string): language is KeyboardLanguage {
  return Object.hasOwn(KEYBOARDS, language);
}

export function keyboardOf(language: KeyboardLanguage): LetterTable {
  const table = made.get(language) ?? KEYBOARDS[language]();
  made.set(language, table);
  return table;
}

/** Every letter that a table can open, with or without a key of its own. */
export function lettersOf({ keys, accents, shapes }: LetterTable): string {
  return [keys, ...Object.values(accents ?? {}), ...Object.values(shapes ?? {})].join('');
}
