import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import { Pages } from './Pages';
import { usePages } from './usePages';

interface Props {
  name?: string;
  variantCount?: number;
  hasKey: boolean;
  /** `variant` counts from 0. */
  sheet: (isKey: boolean, variant: number) => ReactNode;
}

const NONE: HTMLElement[] = [];

/** One sheet or its key, as it will print. */
export function Preview({ name = 'Preview', variantCount = 1, hasKey, sheet }: Props) {
  const [isKey, setIsKey] = useState(false);
  const [wanted, setWanted] = useState(0);
  const variant = Math.min(wanted, variantCount - 1);
  const { source, pages } = usePages(<div>{sheet(isKey && hasKey, variant)}</div>);

  return (
    <section aria-label={name} className={parts.stack}>
      {hasKey && (
        <div className={parts.row}>
          <Button aria-pressed={!isKey} onClick={() => setIsKey(false)}>
            Worksheet
          </Button>
          <Button aria-pressed={isKey} onClick={() => setIsKey(true)}>
            Answer key
          </Button>
          {variantCount > 1 && (
            <select
              aria-label="Variant"
              value={variant}
              onChange={({ target }) => setWanted(Number(target.value))}
            >
              {Array.from({ length: variantCount }, (_, at) => (
                <option key={at} value={at}>
                  Variant {at + 1} of {variantCount}
                </option>
              ))}
            </select>
          )}
        </div>
      )}
      <Pages name="Sheet" pages={pages[0] ?? NONE} />
      {source}
    </section>
  );
}
