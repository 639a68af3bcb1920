const BULLET = /^\s*(?:[-–—*+·>] +(?:\[[ x]\] )?|[-–*·o]\t|[•◦▪▫■□●○‣⁃➢✓☐\uf0a7\uf0b7]\s*)/;
const NUMBER = /^\s*\(?(\d{1,6})(?:[.)]{1,2}(?!\d)\s*| ?[-–:] +)(?=[^\s,;])/;
const BARE_NUMBER = /^\s*(\d{1,6}) +(?=\p{L})/u;
const LETTER = /^\s*\(?(\p{L})[.)]\s+/u;

/** Takes bullets and numbering off lines. `E. coli` and `101 Dalmatians` stay whole, since no count runs through them. */
export function withoutMarkers(lines: string[]): string[] {
  const sample = lines.filter((line) => /\p{L}/u.test(line)).slice(0, 200);
  const markers = [BULLET, NUMBER, BARE_NUMBER, LETTER].filter((marker) => {
    const marked = sample.filter((line) => marker.test(line));
    // Under a header, the numbers are a column of the table.
    const tabbed = marked.some((line) => marker.exec(line)?.[0].endsWith('\t'));
    if (tabbed && sample.some((line) => line.includes('\t') && !marker.test(line))) return false;
    if (marker === BULLET) return marked.length > 0;
    const labels = marked.map((line) => marker.exec(line)?.[1] ?? '');
    const [a = 0, b = 0] = labels.map((label) => (marker === LETTER ? label.charCodeAt(0) : Number(label)));
    const most = marked.length >= sample.length / 2;
    return marker === NUMBER ? most || b === a + 1 : most && b === a + 1;
  });
  return markers.length > 0 ? lines.map((line) => unmarked(line, markers)) : lines;
}

function unmarked(line: string, markers: RegExp[]): string {
  const marker = markers.find((one) => one.test(line));
  return marker ? line.replace(marker, '') : line;
}

const MARKDOWN = /(\*\*|__|\*|_|`)(?=\S)([^*_`\n]{1,200})\1(?![\p{L}\d])|!?\[([^[\]\n]{0,200})\]\([^()\s]{1,500}\)/gu;

/** Takes off Markdown's emphasis and links, if lines or a table's cells begin with them. In any other list such signs are the writer's text. */
export function withoutMarkdown(lines: string[]): string[] {
  const sample = lines.filter((line) => /\p{L}/u.test(line)).slice(0, 200);
  const marked = sample.filter((line) =>
    line
      .slice(0, 800)
      .split('|')
      .some((cell) => cell.trim().search(MARKDOWN) === 0),
  );
  if (marked.length === 0 || marked.length < sample.length / 4) return lines;
  return lines.map((line) => line.replace(MARKDOWN, '$2$3').replace(MARKDOWN, '$2$3'));
}

/** A spelling dictionary has flags after a slash, as in `lantern/SM`, and may open with its size. */
export function withoutFlags(lines: string[]): string[] {
  const sized = /^\d+ *$/.test(lines[0] ?? '');
  const sample = lines
    .slice(Number(sized), 200)
    .map((line) => line.trim())
    .filter(Boolean);
  const flagged = sample.filter((line) => (sized ? /^[^\s/]+\/\S+$/ : /^[^\s/]+\p{Ll}\/[A-Z\d,]+$/u).test(line));
  const dictionary = flagged.length > (sized ? 0 : Math.max(1, sample.length / 4));
  return dictionary ? lines.map((line, at) => (sized && at === 0 ? '' : line.replace(/[/\t].*/, ''))) : lines;
}
