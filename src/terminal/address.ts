export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 4173;

export function addressOf(host = DEFAULT_HOST, port = DEFAULT_PORT): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}
