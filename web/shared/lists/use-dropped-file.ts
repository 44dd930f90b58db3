import { useEffect, useEffectEvent, useState } from 'react';

/**
 * Takes a file that is dropped anywhere on the page, since a browser would leave the page for one that missed its
 * target. Returns whether a file is being held over it.
 */
export function useDroppedFile(onFile: (file: File | undefined) => void): boolean {
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent(onFile);
  useEffect(() => {
    const leaving = new AbortController();
    function handle(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') take(event.dataTransfer.files[0]);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      document.addEventListener(type, handle, { signal: leaving.signal });
    }
    return () => leaving.abort();
  }, []);
  return isOver;
}
