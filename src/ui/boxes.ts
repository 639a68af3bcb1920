import type { Box, Boxes } from '../app/present/frame';

/** Reports the boxes that CSS leaves for the canvas, whenever they or the pixel ratio change. Returns the measurer. */
export function watchBoxes(root: HTMLElement, onChange: (boxes: Boxes) => void): () => Boxes {
  const elements = ['.hud', '.picture', '.word'].map((selector) => root.querySelector(selector) ?? root);
  const measure = (): Boxes => {
    const origin = root.getBoundingClientRect();
    const boxOf = (element: Element = root): Box => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x - origin.x, y: y - origin.y, width, height };
    };
    const rem = Number.parseFloat(getComputedStyle(elements[2] ?? root).fontSize);
    return { page: boxOf(), hud: boxOf(elements[0]), picture: boxOf(elements[1]), word: boxOf(elements[2]), rem };
  };
  // While a worksheet is printed the page is hidden, and the scenes keep the size that they had.
  const report = (): void => void (root.offsetWidth > 0 && onChange(measure()));
  const observer = new ResizeObserver(report);
  for (const element of [root, ...elements]) observer.observe(element);

  // Moving the window to another screen changes the ratio and no size.
  const watchRatio = (): void => {
    const changed = (): void => {
      report();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
  };
  watchRatio();
  return measure;
}
