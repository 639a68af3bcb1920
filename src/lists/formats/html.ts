import { decodeHTMLStrict } from 'entities/decode';

/** The text that a fragment of HTML shows. A worker has no DOM to ask. */
export function textOfHtml(html: string): string {
  const text = html
    .replace(/<(style|script)\b[^<>]*>[^<]*/gi, '')
    .replace(/<\/?(?:br|p|div|li|tr|td|hr|h\d)\b[^<>]*>/gi, ' ')
    .replace(/<[/!]?[a-z-][^<>]*>/gi, '');
  return decodeHTMLStrict(text);
}
