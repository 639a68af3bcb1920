import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { request } from 'node:http';
import { networkInterfaces } from 'node:os';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { COMMAND, hangman, ROOT } from './command';

const PAGE = readFileSync(`${ROOT}/dist/index.html`, 'utf8');
const server = spawn(process.execPath, [COMMAND, '--port', '0'], { cwd: ROOT });
let port = '';

beforeAll(async () => {
  const [line] = await once(server.stdout, 'data');
  port = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(line)[1];
});
afterAll(() => void server.kill());

/** Unlike `fetch`, this sends a path as it is written, dots and all. */
async function get(path: string, headers = {}, method = 'GET') {
  const [response] = await once(request({ host: '127.0.0.1', port, path, headers, method }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test('serves the page, compressed for those who ask', async () => {
  expect(String((await get('/')).body)).toBe(PAGE);
  const { headers, body } = await get('/', { 'accept-encoding': 'gzip' });
  expect(headers).toMatchObject({ 'content-encoding': 'gzip', 'content-type': 'text/html;charset=utf-8' });
  expect(String(gunzipSync(body))).toBe(PAGE);
});

test('has the page and the service worker checked on each visit, and hashed files kept', async () => {
  for (const path of ['/', '/sw.js', '/manifest.json']) {
    const { headers } = await get(path);
    expect(headers['cache-control']).toBe('no-cache');
    expect((await get(path, { 'if-none-match': headers.etag })).status).toBe(304);
  }
  const { headers } = await get(/\/assets\/[^"]+\.js/.exec(PAGE)[0]);
  expect(headers).toMatchObject({ 'cache-control': 'max-age=31536000, immutable', 'content-type': 'text/javascript' });
});

test.each([
  '/package.json',
  '/../package.json',
  '/assets/../../package.json',
  '/%2e%2e/package.json',
  '/..%2fpackage.json',
  '/..%5cpackage.json',
  '/assets/',
  '/%00',
  '/%',
])('%s gets nothing', async (path) => {
  const { status, body } = await get(path);
  expect([status, body.length]).toEqual([404, 0]);
});

test('survives a backward range and refuses a POST', async () => {
  expect(String((await get('/', { range: 'bytes=9-2' })).body)).toBe(PAGE);
  expect((await get('/', {}, 'POST')).status).toBe(405);
});

test('a busy port gets one clear line', () => {
  const stderr = `hangman: Port ${port} is already in use. Choose another with --port.\n`;
  expect(hangman(['--port', port])).toEqual({ status: 1, stdout: '', stderr });
});

test.runIf(existsSync('/proc/self/fd'))('closes the file of a download that is cancelled', async () => {
  const name = readdirSync(`${ROOT}/dist/assets`).find((file) => /^decode-.*js$/.test(file));
  const isOpen = (fd) =>
    existsSync(`/proc/${server.pid}/fd/${fd}`) && readlinkSync(`/proc/${server.pid}/fd/${fd}`).endsWith(name);
  for (let download = 0; download < 20; download++) {
    const [response] = await once(request({ host: '127.0.0.1', port, path: `/assets/${name}` }).end(), 'response');
    response.destroy();
  }
  await expect.poll(() => readdirSync(`/proc/${server.pid}/fd`).filter(isOpen)).toEqual([]);
});

test('on every interface, it prints addresses that a browser can open', async () => {
  const open = spawn(process.execPath, [COMMAND, '--port', '0', '--host', '0.0.0.0']);
  const [text] = await once(open.stdout, 'data').finally(() => open.kill());
  const faces = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  expect(String(text).match(/(?<=\/\/)[\d.]+/g)).toEqual(['127.0.0.1', ...faces.map(({ address }) => address)]);
});
