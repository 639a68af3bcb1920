import { namedLanguages } from './language-names';
import { bare } from './word';

/** What column titles say, by language: first the names of the word's column, then those of the clue's. A `?` marks an everyday word. */
const TITLES: Record<string, [string, string]> = {
  en: [
    'word words term terms vocabulary vocab spelling spellings phrase lemma headword ?expression ?answer ?solution ?front ?name ?concept ?entry',
    'clue clues hint hints definition definitions meaning translation description gloss meanings translations def ?question ?back ?tip',
  ],
  es: [
    'palabra palabras termino vocabulario ?respuesta',
    'pista pistas definicion significado traduccion descripcion ?pregunta',
  ],
  fr: [
    'mot mots terme vocabulaire ?reponse ?recto',
    'indice indices definition traduction signification ?sens ?question ?verso',
  ],
  de: [
    'wort worter begriff vokabel vokabeln ?losung ?antwort ?vorderseite',
    'hinweis hinweise tipp bedeutung ubersetzung erklarung beschreibung definition ?frage ?ruckseite',
  ],
  pt: ['palavra palavras termo ?resposta', 'dica dicas pista definicao significado traducao descricao ?pergunta'],
  it: [
    'parola parole termine vocabolo ?risposta',
    'indizio suggerimento definizione significato traduzione descrizione ?domanda',
  ],
  pl: [
    'słowo słowa słowko wyraz hasło ?termin ?odpowiedz',
    'podpowiedz wskazowka definicja znaczenie tłumaczenie opis ?pytanie',
  ],
  tr: ['kelime kelimeler sozcuk terim ?cevap', 'ipucu tanım tanim anlam anlamı ceviri acıklama ?soru'],
  ru: ['слово слова термин ?ответ', 'подсказка определение значение перевод описание ?вопрос'],
  uk: ['слово слова термін ?відповідь', 'підказка визначення значення переклад опис ?питання'],
  el: ['λεξη λεξεις ορος ?απαντηση', 'στοιχειο υποδειξη βοηθεια ορισμος σημασια μεταφραση περιγραφη ?ερωτηση'],
};

const NOTE = /^(?:notes?|ipa|pronunciation|phonetics?|transcription|plural|notiz|aussprache|notas?|транскрипция)$/;
/** Columns that hold neither words nor their meanings. */
const OTHER =
  /^(?:id|no|nr|index|count|frequency|freq|rank|level|difficulty|category|topic|theme|unit|lesson|chapter|tags?|type|pos|part of speech|gender|article|date|image|audio|kategorie|categoria|categorie|lektion|artikel|tema|nivel|niveau)$/;

export interface Title {
  role?: 'word' | 'clue' | 'note' | 'other';
  /** It can hardly be anything but a title. */
  sure?: boolean;
  /** The languages in which it is that title. */
  writtenIn: string[];
  /** The language that it names, as `Spanish word` and `es` do. */
  names?: string;
}

const ROLES = new Map<string, Title>();
for (const [language, [words, clues]] of Object.entries(TITLES)) {
  for (const [role, names] of [
    ['word', words],
    ['clue', clues],
  ] as const) {
    for (const marked of names.split(' ')) {
      const name = bare(marked.replace('?', ''));
      ROLES.set(name, {
        role,
        sure: !marked.startsWith('?'),
        writtenIn: [...(ROLES.get(name)?.writtenIn ?? []), language],
      });
    }
  }
}

/** What each cell of a row would say if it were a column's title. */
export function titlesOf(cells: string[]): Title[] {
  const texts = cells.slice(0, 50).map(plain);
  // Beside a language's name, a title may have only a word of the table: `Spanish word`, but not `French fries`.
  const languages = namedLanguages(
    texts.map((text) =>
      text
        .split(' ')
        .filter((part) => !ROLES.has(part))
        .join(' '),
    ),
  );
  return texts.map((text, column) => {
    const [parts, names] = [text.split(' '), languages[column]];
    const within = parts.length === 2 ? parts.map((part) => ROLES.get(part)).findLast(Boolean) : undefined;
    const role = NOTE.test(text) ? 'note' : OTHER.test(text) ? 'other' : undefined;
    return { ...(ROLES.get(text) ?? (within ? { ...within, sure: Boolean(names) } : { role, writtenIn: [] })), names };
  });
}

/** The column with a role. A sure title wins over an everyday word. -1 if there is none. */
export function columnOf(titles: Title[], role: Title['role']): number {
  const sure = titles.findIndex((title) => title.role === role && title.sure);
  return sure >= 0 ? sure : titles.findIndex((title) => title.role === role);
}

/** `Définition (facultatif) :` gives `definition`, and `wordHint` gives `word hint`. */
function plain(title: string): string {
  return bare(
    title
      .slice(0, 100)
      .normalize('NFKC')
      .replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, ' '),
  )
    .replace(/\(.*\)/g, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}
