let tasks = 0;

/** Puts `data-busy` on the page until the returned function is called, so that a script can wait for what is loading. */
export function beBusy(): () => void {
  const count = (change: number): void => {
    tasks += change;
    document.body.toggleAttribute('data-busy', tasks > 0);
  };
  count(1);
  return () => count(-1);
}
