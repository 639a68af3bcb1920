/** A browser may refuse, or as on an iPhone have no such thing. The game then stays in its window. */
export function toggleFullScreen(on = !document.fullscreenElement): void {
  const change = on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  change?.catch(() => {});
}
