import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { ModeView } from '../../app/contract';
import { capital } from '../../core/alphabet';
import type { Verdict } from '../../core/round';
import { useUi } from '../context';
import { isVirtual } from '../double-taps';
import { leaveFocus } from '../keys';

interface Props {
  rows: string[];
  language: string;
  verdicts: Record<string, Verdict>;
  /** Keys whose letters the rules showed at the start. */
  shown?: string[];
  smallLetters?: boolean;
  /** What a screen reader calls the keys that are no letters. */
  names?: Record<string, string>;
  /** Takes the focus when the control that had it has gone. */
  takesFocus?: boolean;
  barred?: string[];
  aboutKey?: ModeView['aboutKey'];
  /** Lies over the keys. */
  children?: ComponentChildren;
  /** Pressing a key again does harm, so a double tap counts once. */
  repeatsCost?: boolean;
  onKey: (key: string) => void;
}

/** A click this soon after a touch on the same key is that touch again. */
const ECHO_MS = 500;

/**
 * Fingers and pens commit on release, because a second thumb never makes a click. A mouse, a keyboard and a screen reader
 * all click.
 */
export function Keyboard(props: Props): JSX.Element {
  const { rows, language, verdicts, shown = [], barred = [], smallLetters, repeatsCost, onKey } = props;
  const { t } = useUi();
  const touched = useRef({ key: '', at: 0 });
  const pressed = useRef(new Map<number, EventTarget | null>());

  const press = (event: PointerEvent): void => {
    if (isVirtual(event)) return;
    if (event.type === 'pointerdown') pressed.current.set(event.pointerId, event.currentTarget);
    (event.currentTarget as Element).classList.toggle('down', isOnKey(event));
  };
  const lift = (event: PointerEvent): void => (event.currentTarget as Element).classList.remove('down');
  const release = (event: PointerEvent, key: string): void => {
    const began = pressed.current.get(event.pointerId) === event.currentTarget;
    pressed.current.delete(event.pointerId);
    lift(event);
    if (event.pointerType !== 'touch' && event.pointerType !== 'pen') return;
    // A press that began elsewhere is no press of this key.
    if (!began) return;
    touched.current = { key, at: event.timeStamp };
    if (isOnKey(event)) onKey(key);
  };
  const click = (event: MouseEvent, key: string): void => {
    if (touched.current.key !== key || event.timeStamp - touched.current.at > ECHO_MS) onKey(key);
  };

  return (
    // A screen reader keeps typed letters for its own commands, except in a widget such as a toolbar.
    <div
      class="keyboard"
      role="toolbar"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: letters are typed with the focus here, and arrows lead on to the keys
      tabIndex={0}
      onKeyDown={moveFocus}
      data-main={props.takesFocus}
      aria-label={t.keyboard}
      style={{ '--across': Math.max(...rows.map((row) => [...row].length)) }}
    >
      {rows.map((row) => (
        <div key={row} class="keys">
          {[...row].map((key) => {
            const [cap, verdict] = [smallLetters ? key : capital(language, key), verdicts[key]];
            const given = !verdict && shown.includes(key);
            const isBarred = barred.includes(key);
            const { kind, sign, said } = props.aboutKey?.(key) ?? {};
            const about = verdict ? t.verdicts[verdict] : isBarred ? t.barredKey : (said ?? (given && t.shownAtStart));
            return (
              <button
                key={key}
                type="button"
                class="key"
                tabIndex={-1}
                data-key={key}
                data-verdict={verdict}
                data-shown={given || undefined}
                data-repeats={!repeatsCost || undefined}
                data-barred={isBarred || undefined}
                data-kind={kind}
                aria-label={about ? `${cap}, ${about}` : props.names?.[key]}
                aria-disabled={Boolean(verdict) || isBarred || undefined}
                onPointerDown={press}
                onPointerMove={(event) => event.buttons && event.pointerType === 'touch' && press(event)}
                onPointerLeave={lift}
                onPointerCancel={lift}
                onPointerUp={(event) => release(event, key)}
                onClick={(event) => click(event, key)}
                // The click that follows a touch would land on whatever replaces the keyboard at the round's end.
                onTouchEnd={(event) =>
                  touched.current.key === key && event.timeStamp - touched.current.at < ECHO_MS && prevent(event)
                }
                onMouseDown={leaveFocus}
              >
                <span lang={language} translate={false} data-sign={sign}>
                  {cap}
                </span>
              </button>
            );
          })}
        </div>
      ))}
      {props.children}
    </div>
  );
}

/** The keyboard is one stop for Tab, and the arrows move among its keys. */
function moveFocus(event: KeyboardEvent): void {
  if (!event.key.startsWith('Arrow')) return;
  const rows = [...(event.currentTarget as Element).querySelectorAll('.keys')].map((row) => [
    ...row.querySelectorAll('button'),
  ]);
  const keys = rows.flat();
  const from = keys.indexOf(event.target as HTMLButtonElement);
  const row = rows.findIndex((some) => some.includes(event.target as HTMLButtonElement));
  const inRow = (to: number): HTMLElement | undefined =>
    rows[to]?.[rows[row]?.indexOf(event.target as HTMLButtonElement) ?? 0] ?? rows[to]?.at(-1);
  const moves: Record<string, HTMLElement | undefined> = {
    ArrowRight: keys[(from + 1) % keys.length],
    ArrowLeft: keys.at(Math.max(from, 0) - 1),
    ArrowDown: inRow(row + 1),
    ArrowUp: inRow(row - 1),
  };
  event.preventDefault();
  moves[event.key]?.focus();
}

function prevent(event: Event): void {
  if (event.cancelable) event.preventDefault();
}

/** A touch stays bound to the key where it began, wherever the finger goes. */
function isOnKey({ currentTarget, clientX: x, clientY: y }: PointerEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return x >= left - 1 && x <= right + 1 && y >= top - 1 && y <= bottom + 1;
}
