import { useEffect, useEffectEvent, useState } from 'react';
import { droppedFiles, named } from '@/app/_shared/files/droppedFiles';
import type { Drop } from './reading';

/** Takes files that are dropped on the page, and what is pasted outside a field. True during a drag. */
export function useDropAnywhere(onDrop: (drop: Drop) => void): boolean {
  const [isDragging, setDragging] = useState(false);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') onDrop({ files: droppedFiles(event.dataTransfer).catch(() => []) });
  });

  const onPaste = useEffectEvent(({ target, clipboardData }: ClipboardEvent) => {
    if (!clipboardData || (target instanceof Element && target.closest('input, textarea'))) return;
    const text = clipboardData.getData('text/plain');
    if (text.trim()) onDrop({ text });
    else if (clipboardData.files.length > 0) onDrop({ files: [...clipboardData.files].map(named) });
  });

  useEffect(() => {
    const unmounted = new AbortController();
    const { signal } = unmounted;
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => onDrag(event), { signal });
    }
    addEventListener('paste', (event) => onPaste(event), { signal });
    return () => unmounted.abort();
  }, []);

  return isDragging;
}
