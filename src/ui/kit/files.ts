import type { App } from '../../app/app';

/**
 * Tells whether the file is sure to arrive. A page that holds the game in a frame may forbid downloads, and the browser
 * does not say so. There the player is offered the text instead.
 */
export function download(app: App, name: string, contents: string | Uint8Array<ArrayBuffer>): boolean {
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const framed = window.top !== window.self;
  if (framed && typeof contents === 'string')
    void app.dispatch({ type: 'fault', fault: { type: 'framed', detail: contents } });
  return !framed;
}

/** Tells whether it worked. The older way is the only one in a frame or over plain http. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    addEventListener('copy', fill);
    const copied = document.execCommand('copy');
    removeEventListener('copy', fill);
    return copied;
  }
}
