import { Copy, Download } from 'lucide-react';
import { useRef, useState } from 'react';
import { download } from '@/app/_shared/files/download';
import { reasonFor } from '@/app/_shared/files/readFile';
import { Button } from '@/app/_shared/ui/Button';
import { copyText } from '@/app/_shared/ui/copyText';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { resultCode, writeResultFile, type Result } from '@/content/results/result';

interface Props {
  result: Result;
  /** The file or the code has been taken. */
  onTaken: () => void;
}

function codeOrProblem(result: Result) {
  try {
    return { code: resultCode(result) };
  } catch (error) {
    return { problem: reasonFor(error).replace('a link', 'a code') };
  }
}

/** A result as a file or as a code. */
export function HandInWays({ result, onTaken }: Props) {
  const [outcome, setOutcome] = useState('');
  const codeField = useRef<HTMLTextAreaElement>(null);
  const { code, problem } = codeOrProblem(result);
  if (code === undefined) return <Notice tone="problem">{problem}</Notice>;

  function save(): void {
    const { name, text } = writeResultFile(result);
    download(name, text);
    onTaken();
    setOutcome(`Look for ${name} in your downloads, and send it to your teacher.`);
  }

  const copy = async () => {
    codeField.current?.select();
    onTaken();
    setOutcome(
      (await copyText(code))
        ? 'Copied. Paste it where your teacher asked.'
        : 'The code is selected. Press Ctrl+C to copy it.',
    );
  };

  return (
    <>
      <p>
        Nothing is sent from here. Give your teacher the file or the code, whichever they asked for.
      </p>
      <div className={parts.row}>
        <Button autoFocus look="primary" onClick={save}>
          <Download aria-hidden /> Download the file
        </Button>
        <Button onClick={copy}>
          <Copy aria-hidden /> Copy the code
        </Button>
      </div>
      <label className={parts.field}>
        <span>Your code</span>
        <textarea
          ref={codeField}
          readOnly
          rows={4}
          className={parts.code}
          value={code}
          onFocus={({ target }) => target.select()}
          onCopy={onTaken}
        />
      </label>
      <p role="status">{outcome}</p>
    </>
  );
}
