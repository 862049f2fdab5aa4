import { Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button } from '../_ui/Button';

interface Props {
  look?: 'primary';
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

export function FileButton({ look, onFiles, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look={look} onClick={() => picker.current?.click()}>
        <Upload aria-hidden /> {children}
      </Button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that the same file can be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}
