// A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first. Where Excel
// parts cells at semicolons, any semicolon starts a cell. Apostrophes already there are counted, so that
// `unguard` gives back exactly what `guard` was given.
const UNGUARDED = /(^|; ?)(?='*"?[=+\-@＝＋－＠])/g;
const GUARDED = /(^|; ?)'(?='*"?[=+\-@＝＋－＠])/g;

export function guard(cell: string): string {
  return cell.replace(UNGUARDED, "$1'");
}

export function unguard(cell: string): string {
  return cell.replace(GUARDED, '$1');
}
