const ENTITIES = new Map(
  Object.entries({
    ...{ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', shy: '', ndash: '–', mdash: '—', hellip: '…' },
    ...{ lsquo: '‘', rsquo: '’', ldquo: '“', rdquo: '”', bdquo: '„', laquo: '«', raquo: '»', iexcl: '¡', iquest: '¿' },
    ...{ szlig: 'ß', oelig: 'œ', OElig: 'Œ', aelig: 'æ', AElig: 'Æ', oslash: 'ø', Oslash: 'Ø', eth: 'ð', thorn: 'þ' },
    ...{ deg: '°', euro: '€', pound: '£', times: '×', divide: '÷', middot: '·', sup2: '²', sup3: '³', copy: '©' },
  }),
);

/** Most named letters are a letter and its accent: `eacute`. */
const ACCENTS = new Map(
  Object.entries({
    grave: 0x300,
    acute: 0x301,
    circ: 0x302,
    tilde: 0x303,
    uml: 0x308,
    ring: 0x30a,
    caron: 0x30c,
    cedil: 0x327,
  }),
);

/** The text that a fragment of HTML shows. A worker has no DOM to ask. */
export function textOfHtml(html: string): string {
  return html
    .replace(/<(style|script)\b[^<>]*>[^<]*/gi, '')
    .replace(/<\/?(?:br|p|div|li|tr|td|hr|h\d)\b[^<>]*>/gi, ' ')
    .replace(/<[/!]?[a-z-][^<>]*>/gi, '')
    .replace(/&(#?\w{1,10});/g, (whole, name: string) => entity(name) ?? whole);
}

function entity(name: string): string | undefined {
  if (name.startsWith('#')) {
    const code = Number(name.replace('#', '0'));
    return Number.isInteger(code) && code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
  }
  const accent = ACCENTS.get(name.slice(1));
  return accent ? name.charAt(0) + String.fromCharCode(accent) : ENTITIES.get(name);
}
