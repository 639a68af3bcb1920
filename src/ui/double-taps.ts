const WITHIN_MS = 500;
/** How far apart, in CSS pixels, two taps are still on one spot. */
const SAME_SPOT = 24;
const CONTROL = 'button, a, label, input, select, textarea, summary';

interface Tap {
  x: number;
  y: number;
  at: number;
  control: Element | null;
}

/** VoiceOver sends pointers of under a pixel, whose position means nothing. The click that follows is the real press. */
export function isVirtual({ pointerType, width, height }: PointerEvent): boolean {
  return pointerType === 'touch' && width < 1 && height < 1;
}

function tapOf({ clientX: x, clientY: y, timeStamp: at, target }: PointerEvent): Tap {
  return { x, y, at, control: target instanceof Element ? target.closest(CONTROL) : null };
}

function sameSpot(a: Tap, b: Tap): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) <= SAME_SPOT;
}

/**
 * The second tap of a double tap never acts on something that has appeared under it, and never presses a button again
 * unless that is marked `data-repeats`. A quick tap on a neighbour that was there all along counts.
 */
function isUnmeant(earlier: Tap, later: Tap): boolean {
  const under = document.elementFromPoint(earlier.x, earlier.y)?.closest(CONTROL) ?? null;
  if (under !== earlier.control) return true;
  return later.control === under && under?.matches('button:not([data-repeats])') === true;
}

/** Swallows unmeant taps before any control sees them. */
export function guardDoubleTaps(): void {
  const down = new Map<number, { tap: Tap; unmeant: boolean }>();
  let last: Tap | undefined;
  /** The kind of pointer whose coming click is unmeant. */
  let unmeantBy: string | undefined;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const on = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void): void =>
    addEventListener(type, listener, true);

  on('pointerdown', (event) => {
    unmeantBy = undefined;
    if (isVirtual(event)) return;
    const tap = tapOf(event);
    const unmeant = last !== undefined && tap.at - last.at <= WITHIN_MS && sameSpot(last, tap) && isUnmeant(last, tap);
    down.set(event.pointerId, { tap, unmeant });
    // The keys act on the release of a touch, but only of one whose press they saw.
    if (unmeant && event.pointerType !== 'mouse') swallow(event);
  });
  on('pointerup', (event) => {
    const press = down.get(event.pointerId);
    down.delete(event.pointerId);
    unmeantBy = press?.unmeant ? event.pointerType : undefined;
    // A third tap is measured against the first one's control, and a drag is no tap.
    const control = (unmeantBy ? last : press?.tap)?.control ?? null;
    last = press && sameSpot(press.tap, tapOf(event)) ? { ...tapOf(event), control } : undefined;
  });
  on('click', (event) => {
    // `detail` is 0 for a keyboard's click. For a mouse it tells whether the system took this for a double click.
    if (unmeantBy && event.detail > Number(unmeantBy === 'mouse')) swallow(event);
    unmeantBy = undefined;
  });
  on('keydown', () => {
    last = undefined;
  });
}
