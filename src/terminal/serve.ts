import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import sirv from 'sirv';
import { addressOf, builtSite, DEFAULT_HOST, DEFAULT_PORT } from './address';
import { flagsOf, numberOf } from './flags';
import { Complaint, say } from './output';

const PORTS = { min: 0, max: 65_535 };

export async function serve(args: string[]): Promise<void> {
  const flags = flagsOf(args, { port: 'string', host: 'string' });
  const port = numberOf('port', flags.port, PORTS) ?? DEFAULT_PORT;
  const host = flags.host ?? DEFAULT_HOST;
  const server = createServer(siteFiles()).listen(port, host);
  await once(server, 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'EADDRINUSE') throw new Complaint(`Port ${port} is already in use. Choose another with --port.`);
    throw new Complaint(`Cannot listen on ${host}, port ${port} (${code}). Check --host and --port.`);
  });
  const { address, port: chosen } = server.address() as AddressInfo;
  // An address that stands for every interface is not one that a browser can open.
  const everywhere = address === '0.0.0.0' || address === '::';
  const others = Object.values(networkInterfaces())
    .flat()
    .flatMap((face) => (everywhere && face?.family === 'IPv4' && !face.internal ? [face.address] : []));
  say(
    `Hangman is at ${addressOf(everywhere ? DEFAULT_HOST : host, chosen)} (Ctrl+C stops it)`,
    ...others.map((other) => `Other devices on the network open ${addressOf(other, chosen)}`),
  );
}

function siteFiles(): RequestListener {
  const files = sirv(builtSite(), {
    // Looks at the disk on each request, so that a new build needs no restart.
    dev: true,
    etag: true,
    gzip: true,
    setHeaders(response, path) {
      // Names under assets/ change with their content. All else is asked for again, which is how updates arrive.
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => {
    // sirv throws on a backward range, and no file of the game is large enough to need ranges.
    delete request.headers.range;
    // sirv leaves the file open if the download is cancelled.
    response.once('pipe', (file) => response.once('close', () => file.destroy()));
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  };
}
