/** What column titles say, by language: first the names of the word's column, then those of the clue's. */
const TITLES: Record<string, [string, string]> = {
  en: [
    'word words term terms vocabulary vocab spelling spellings phrase ?answer ?solution ?front ?name ?concept ?entry',
    'clue clues hint hints definition definitions meaning translation description ?question ?back ?tip',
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

export interface Header {
  /** Column numbers; -1 where no title names one. */
  word: number;
  clue: number;
  language?: string;
}

/**
 * Reads a row as column titles. A title marked `?` above is also an everyday word (`back,espalda`), so it counts
 * only beside a title of the other kind.
 */
export function headerOf(cells: string[]): Header | undefined {
  const titles = cells.slice(0, 50).map(plain);
  const words = find(titles, 0);
  const clues = find(titles, 1);
  const [word] = words;
  const clue = clues.find(({ column }) => column !== word?.column);
  const named = languagesIn(titles);
  if (word && clue) {
    const language = words.find((a) => clues.some((b) => a.language === b.language))?.language;
    // English titles stand over lists in any language.
    return { word: word.column, clue: clue.column, language: language === 'en' ? undefined : language };
  }
  const [first, second] = named;
  // `English,German` is a header, but `German,Deutsch` is an entry.
  if (first && second && first.language !== second.language) {
    return { word: first.column, clue: second.column, language: first.language };
  }
  const sure = (word ? words : clues).filter((title) => title.sure);
  const column = sure[0]?.column;
  // Nor are `word,mot` and `word,a unit of language` headers.
  const alone = sure.every((title) => title.column === column) && titles.every((title) => title.split(' ').length <= 3);
  if (column === undefined || !alone) return undefined;
  return word ? { word: column, clue: -1 } : { word: -1, clue: column };
}

interface Title {
  column: number;
  language: string;
  sure: boolean;
}

const NAMES = Object.entries(TITLES).map(([language, kinds]) => ({
  language,
  kinds: kinds.map((names) => names.split(' ')),
}));

function find(titles: string[], kind: 0 | 1): Title[] {
  const matches = (name: string, sure: boolean, column: number): Title[] =>
    NAMES.filter(({ kinds }) => kinds[kind]?.includes(name)).map(({ language }) => ({ column, language, sure }));
  const whole = titles.flatMap((title, column) => matches(title, true, column));
  const everyday = titles.flatMap((title, column) => matches(`?${title}`, false, column));
  const within = titles.flatMap((title, column) => {
    const parts = title.split(' ');
    return parts.length === 2 ? parts.flatMap((part) => matches(part, false, column)) : [];
  });
  return [...whole, ...everyday, ...within];
}

let languageNames: Map<string, string> | undefined;

function languagesIn(titles: string[]): { column: number; language: string }[] {
  languageNames ??= new Map(
    Object.keys(TITLES).flatMap((locale) => {
      const names = new Intl.DisplayNames(locale, { type: 'language' });
      return [...Object.keys(TITLES), 'la', 'nl', 'cs', 'sv', 'he', 'ar', 'ja', 'zh'].map(
        (language) => [plain(names.of(language) ?? language), language] as const,
      );
    }),
  );
  return titles.flatMap((title, column) => {
    const language = languageNames?.get(title);
    return language ? [{ column, language }] : [];
  });
}

/** `Définition (facultatif) :` gives `definition`. */
function plain(title: string): string {
  return title
    .slice(0, 100)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|\(.*\)/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}
