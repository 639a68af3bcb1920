import { useLayoutEffect } from 'preact/hooks';

/** Takes a file that is dropped anywhere on the page, which the browser would otherwise leave the game to show. */
export function useDrop(onFile: (file: File) => void): void {
  useLayoutEffect(() => {
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const file = event.dataTransfer.files[0];
      if (event.type === 'drop' && file) onFile(file);
    };
    addEventListener('dragover', take);
    addEventListener('drop', take);
    return () => {
      removeEventListener('dragover', take);
      removeEventListener('drop', take);
    };
  }, [onFile]);
}
