/** FNV-1a. It guards against accidents, not forgery, and needs no `crypto.subtle`. */
export function hashOf(text: string, before = 0x811c9dc5): number {
  let hash = before;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

export function hex(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, '0');
}
