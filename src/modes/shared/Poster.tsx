import './poster.css';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { WordDrawing } from '../../ui/kit/Drawing';

interface Props {
  /** An emoji that the game has a drawing of. */
  picture: string;
  name: string;
  /** Stands under the name, and is not part of it. */
  caption: string;
  main?: boolean;
  onClick(): void;
}

/** A large button with a picture, for a way into a game. */
export function Poster({ picture, name, caption, main, onClick }: Props): JSX.Element {
  const id = useId();
  return (
    <button type="button" class={main ? 'button poster main' : 'button poster'} aria-describedby={id} onClick={onClick}>
      <WordDrawing emoji={picture} />
      {name}
      <small id={id} aria-hidden="true">
        {caption}
      </small>
    </button>
  );
}
