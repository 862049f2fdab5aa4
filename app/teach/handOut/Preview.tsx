import { useState } from 'react';
import type { PreparedExercise } from '@/machines/exercises/prepare';
import { hasMarks } from '@/machines/exercises/kinds';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import { Pages } from '../sheets/Pages';
import { Sheet } from '../sheets/Sheet';
import { usePages } from '../sheets/usePages';
import { VariantSelect } from './VariantSelect';

interface Props {
  variants: PreparedExercise[];
  name?: string;
}

const NONE: HTMLElement[] = [];

export function Preview({ variants, name = 'Preview' }: Props) {
  const [isKey, setIsKey] = useState(false);
  const [wanted, setWanted] = useState(0);
  const index = Math.min(wanted, variants.length - 1);
  const prepared = variants[index];
  const { source, pages } = usePages(
    prepared && (
      <div>
        <Sheet prepared={prepared} isKey={isKey && hasMarks(prepared.kind)} />
      </div>
    ),
  );
  if (!prepared) return null;

  return (
    <section aria-label={name} className={parts.stack}>
      {hasMarks(prepared.kind) && (
        <div className={parts.row}>
          <Button aria-pressed={!isKey} onClick={() => setIsKey(false)}>
            Worksheet
          </Button>
          <Button aria-pressed={isKey} onClick={() => setIsKey(true)}>
            Answer key
          </Button>
          <VariantSelect count={variants.length} index={index} onChange={setWanted} />
        </div>
      )}
      <Pages name="Sheet" pages={pages[0] ?? NONE} />
      {source}
    </section>
  );
}
