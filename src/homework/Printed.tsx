import './paper.css';
import { type ComponentChildren, render } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { UiContext, useUi } from '../ui/context';

/** While this is rendered, the browser prints its children in place of the screen. */
export function Printed({ children }: { children: ComponentChildren }): null {
  const ui = useUi();
  const holder = useMemo(() => Object.assign(document.createElement('div'), { className: 'paper' }), []);
  useLayoutEffect(() => {
    document.body.append(holder);
    render(<UiContext.Provider value={ui}>{children}</UiContext.Provider>, holder);
    return () => holder.remove();
  });
  return null;
}
