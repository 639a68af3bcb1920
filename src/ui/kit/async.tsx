import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { beBusy } from '../busy';
import { useUi } from '../context';

/** The value of a promise once it has one. It is asked for again whenever one of `keys` changes. */
export function useLoaded<T>(load: () => Promise<T>, keys: unknown[], onFailure?: () => void): T | undefined {
  const { fail } = useUi();
  const [settled, setSettled] = useState<{ value?: T }>();
  useLayoutEffect(() => (settled ? undefined : beBusy()), [!settled]);
  useLayoutEffect(() => {
    let current = true;
    load().then(
      (value) => current && setSettled({ value }),
      (error) => {
        if (!current) return;
        setSettled((before) => before ?? {});
        onFailure?.();
        fail(error);
      },
    );
    return () => {
      current = false;
    };
  }, keys);
  return settled?.value;
}

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): (props: P) => JSX.Element | null {
  return function Lazy(props: P) {
    const { app } = useUi();
    // A fault from an earlier try ends with the try that works.
    const retried = async (): Promise<ComponentType<P>> => {
      const component = await load();
      if (app.state.fault?.type === 'loading') void app.dispatch({ type: 'fault', fault: undefined });
      return component;
    };
    const Loaded = useLoaded(retried, [], (props as { onClose?: () => void }).onClose);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
