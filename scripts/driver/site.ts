import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { hashesIn } from '../build/page';
import { revisionOf } from '../build/pwa';
import type { Line } from './line';

const DIST = join(import.meta.dirname, '../../dist');

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.css': 'text/css',
  '.txt': 'text/plain',
  '.svg': 'image/svg+xml',
};

export type Files = Map<string, Buffer>;

export function builtFiles(folder = DIST): Files {
  if (!existsSync(folder)) throw new Error('The game is not built. Run npm run build.');
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => !name.endsWith('.gz') && statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name.replaceAll('\\', '/'), readFileSync(join(folder, name))]));
}

/** The build as a later release would have it: every script under a new name, and the number in the page. */
export function release(number: number): Files {
  const rename = (text: string): string => text.replace(/(-[\w-]{8})\.js/g, `$1.r${number}.js`);
  const rewrite = (text: string): string =>
    rename(text)
      .replace(hashesIn(text, 'script'), hashesIn(rename(text), 'script'))
      .replace('<html', `<html data-release="${number}"`);
  const built = builtFiles();
  const files: Files = new Map();
  let worker = rename(String(built.get('sw.js')));
  for (const [name, bytes] of built) {
    const changed = /\.(js|html)$/.test(name) ? Buffer.from(rewrite(String(bytes))) : bytes;
    files.set(rename(name), changed);
    worker = worker.replaceAll(revisionOf(bytes), revisionOf(changed));
  }
  return files.set('sw.js', Buffer.from(worker));
}

const zipped = new Map<string, { plain: Buffer; bytes: Buffer }>();

/** A file as it goes over the wire, compressed as the build's own `.gz` copies are. */
export function transferred(name: string, plain: Buffer): Buffer {
  if (!TYPES[extname(name)]) return plain;
  const known = zipped.get(name);
  const bytes = known?.plain.equals(plain) ? known.bytes : gzipSync(plain, { level: 9 });
  zipped.set(name, { plain, bytes });
  return bytes;
}

export const BLOCKED = '<!doctype html><title>Blocked</title>This page is blocked.';

export interface Site {
  url: string;
  /** Replace them to publish another release. */
  files: Files;
  /** Downloads of the files that match are broken off. */
  cut: RegExp | undefined;
  /** Whether a file is answered with a filter's page instead, under status 200. */
  blocks: (name: string) => boolean;
  /** If set, every answer comes down it. A browser's own throttle leaves out the service worker. */
  line: Line | undefined;
  /** Added to every answer. */
  headers: Record<string, string>;
  stop(): Promise<void>;
}

/** A static host on loopback, under a path of its own. */
export async function serveSite(path = '/', files = builtFiles()): Promise<Site> {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    const name = pathname.slice(path.length) || 'index.html';
    const plain = pathname.startsWith(path) ? site.files.get(name) : undefined;
    if (!plain) return void response.writeHead(404).end();
    if (site.blocks(name))
      return void response
        .writeHead(200, { 'Content-Type': 'text/html', 'Cache-Control': 'max-age=3600' })
        .end(BLOCKED);
    const [type, bytes] = [TYPES[extname(name)], transferred(name, plain)];
    response.writeHead(200, {
      'Content-Type': type ?? 'application/octet-stream',
      'Content-Length': bytes.length,
      'Cache-Control': name.startsWith('assets/') ? 'max-age=31536000' : 'no-cache',
      ...(type && { 'Content-Encoding': 'gzip' }),
      ...site.headers,
    });
    if (site.cut?.test(name)) response.write(bytes.subarray(0, bytes.length >> 1), () => response.destroy());
    else if (site.line) void site.line(bytes, response);
    else response.end(bytes);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const site: Site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    files,
    cut: undefined,
    blocks: () => false,
    headers: {},
    line: undefined,
    stop: () => new Promise((stopped) => server.close(() => stopped()).closeAllConnections()),
  };
  return site;
}
