import { Copy, Download, Pencil, Trash2 } from 'lucide-react';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import { CATALOGUE, goTo } from '../places';

const TOOLS = [
  { name: 'onEdit', label: 'Edit', Icon: Pencil },
  { name: 'onCopy', label: 'Edit a copy', Icon: Copy },
  { name: 'onExport', label: 'Export', Icon: Download },
  { name: 'onDelete', label: 'Delete', Icon: Trash2 },
] as const;

type Props = Partial<Record<(typeof TOOLS)[number]['name'], () => void>>;

/** What can be done to the thing itself. Deleting leads to the catalogue, which offers Undo. */
export function Tools(props: Props) {
  return (
    <div className={parts.row}>
      {TOOLS.filter(({ name }) => props[name]).map(({ name, label, Icon }) => (
        <Button
          key={name}
          look="quiet"
          onClick={() => {
            props[name]?.();
            if (name === 'onDelete') goTo(CATALOGUE);
          }}
        >
          <Icon aria-hidden /> {label}
        </Button>
      ))}
    </div>
  );
}
