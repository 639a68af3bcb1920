import JSON5 from 'json5';
import { withoutColours } from '../entries/word';
import { type Grid, Unreadable } from '../reading';

const MOST_KEYS = 50;
const DEEPEST = 6;
const LIST_KEY = /^(?:words|entries|items|cards|terms|vocabulary|data)$/i;

type Fields = Record<string, unknown>;

/** Reads JSON, a record on each line, and the arrays that programs keep their words in. Each item counts as a line. */
export function readJson(text: string): Grid {
  const data = dataOf(text);
  if (isObject(data) && data.format === 'hangman-backup') throw new Unreadable('back-up');
  const items = itemsOf(data, 0);
  const keys = new Set<string>();
  for (const item of items)
    if (isObject(item)) for (const key of Object.keys(item)) if (keys.size < MOST_KEYS) keys.add(key);
  const titles = [...keys];
  const rows = items.map((item, at) => {
    const values = isObject(item) ? titles.map((key) => (Object.hasOwn(item, key) ? item[key] : '')) : [item].flat();
    return { line: at + 1, cells: values.map(cellOf) };
  });
  const title =
    isObject(data) && !items.includes(data) && Object.values(data).some((value) => typeof value === 'object')
      ? (data.title ?? data.name)
      : undefined;
  return {
    format: 'json',
    rows: rows.filter(({ cells }) => cells.some(Boolean)),
    titles: items.some(Array.isArray) && !isObject(data) ? undefined : titles,
    title: typeof title === 'string' ? title : undefined,
    headings: [],
    remarks: [],
  };
}

function dataOf(text: string): unknown {
  const code = text.replace(/^(?:#|\/\/|```).*/gm, '');
  // What stands around the data in a program, such as `const words =`, is left out.
  const start = code.search(/(?<=^\s*|=\s{0,20}|default )[[{]/);
  const data = code.slice(start, code.lastIndexOf(code[start] === '[' ? ']' : '}') + 1);
  try {
    return JSON5.parse(/^\{.*\}\s*\n\s*\{/.test(data) ? `[${data.replace(/\}\s*\n/g, '},')}]` : data);
  } catch {
    throw new Unreadable('damaged');
  }
}

/** The entries, from wherever they are kept: in an array, in arrays under names, or as the keys of an object. */
function itemsOf(data: unknown, depth: number): unknown[] {
  const holdsList = (value: unknown): boolean =>
    isObject(value) && Object.entries(value).some(([key, inner]) => Array.isArray(inner) && LIST_KEY.test(key));
  if (depth > DEEPEST) return [];
  if (Array.isArray(data)) return data.flatMap((item) => (holdsList(item) ? itemsOf(item, depth + 1) : [item]));
  if (!isObject(data)) return [];
  const values = Object.values(data);
  const named = Object.entries(data).find(([key, value]) => LIST_KEY.test(key) && isObject(value));
  if (named) return itemsOf(named[1], depth + 1);
  const lists = values.filter((value) => (Array.isArray(value) && value.length > 0) || holdsList(value));
  if (lists.length > 0) return lists.flatMap((list) => itemsOf(list, depth + 1));
  if (values.length === 1 && isObject(values[0]) && Object.keys(values[0]).length > 2)
    return itemsOf(values[0], depth + 1);
  if ('word' in data && values.length < 6) return [data];
  return Object.entries(data).map(([key, value]) => (isObject(value) ? { '': key, ...value } : [key, value]));
}

function cellOf(value: unknown): string {
  if (Array.isArray(value)) return value.filter((part) => typeof part === 'string').join(', ');
  return typeof value === 'string' || typeof value === 'number' ? withoutColours(String(value)) : '';
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
