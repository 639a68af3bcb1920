import { Parser } from 'htmlparser2';

const PARTING = /^(?:br|p|div|li|tr|td|hr|h\d)$/;

/** The text that a fragment of HTML shows. A worker has no DOM to ask. */
export function textOfHtml(html: string): string {
  if (!/[<&]/.test(html)) return html;
  const hidden: boolean[] = [];
  let [text, language] = ['', ''];
  const part = (name: string): void => {
    if (PARTING.test(name)) text += ' ';
  };
  new Parser({
    onopentag(name, { class: kind, lang = '' }) {
      // Moodle holds one text in several languages, and shows one of them.
      if (kind === 'multilang') language ||= lang;
      hidden.push(
        hidden.at(-1) || name === 'style' || name === 'script' || (kind === 'multilang' && lang !== language),
      );
      part(name);
    },
    onclosetag(name) {
      hidden.pop();
      part(name);
    },
    ontext(piece) {
      if (!hidden.at(-1)) text += piece;
    },
  }).end(html);
  return text;
}
