import '../styles/drawing.css';
import drawings from 'virtual:category-drawings';
import type { JSX } from 'preact';
import { loadDrawing } from '../../content/drawings';
import { drawingUrl } from '../../content/emoji';
import { useLoaded } from './async';

export function CategoryDrawing({ category }: { category: string }): JSX.Element {
  return <img class="drawing" alt="" src={drawingUrl(drawings[category] ?? drawings.school ?? '')} />;
}

/** A word's picture. It leaves its room empty if there is none, or none can be fetched. */
export function WordDrawing({ emoji }: { emoji: string }): JSX.Element {
  const src = useLoaded(async () => emoji && loadDrawing(emoji).catch(() => undefined), [emoji]);
  return src ? <img class="drawing" alt="" src={src} /> : <span class="drawing" />;
}
