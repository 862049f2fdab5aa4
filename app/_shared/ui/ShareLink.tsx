import { Check, Copy } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { encode } from 'uqr';
import { Button } from './Button';
import { copyText } from './copyText';
import { LocalAddressNotice } from './LocalAddressNotice';
import { Notice } from './Notice';
import styles from './ShareLink.module.css';

/** A denser code cannot be scanned from across a classroom. */
const LONGEST_FOR_QR = 900;
/** The most that any QR code holds. */
const LONGEST_FOR_DENSE_QR = 2953;
const LONGEST_FOR_MESSAGES = 2000;

/** A link to a page of this site, such as `/play/hangman/#…`, to copy or to scan. */
export function ShareLink({ path }: { path: string }) {
  const link = `${location.origin}${process.env.BASE_PATH ?? ''}${path}`;
  const field = useRef<HTMLInputElement>(null);
  const [copy, setCopy] = useState<{ link: string; worked: boolean }>();
  const worked = copy?.link === link ? copy.worked : undefined;

  async function copyLink() {
    const worked = await copyText(link);
    if (!worked) field.current?.select();
    setCopy({ link, worked });
  }

  return (
    <div className={styles.share}>
      <div className={styles.row}>
        <input
          ref={field}
          aria-label="Link"
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <Button look="primary" aria-live="polite" onClick={copyLink}>
          {worked ? <Check aria-hidden /> : <Copy aria-hidden />}
          {worked ? 'Copied' : 'Copy link'}
        </Button>
      </div>
      <LocalAddressNotice />
      {worked === false && <Notice>The link is selected. Press Ctrl+C to copy it.</Notice>}
      {link.length > LONGEST_FOR_MESSAGES && (
        <Notice tone="warning">
          This link is {link.length.toLocaleString('en')} characters long, and some apps cut long
          links short. Try it once you have posted it.
        </Notice>
      )}
      {link.length <= LONGEST_FOR_QR && <QrCode text={link} />}
      {link.length > LONGEST_FOR_QR && (
        <details className={styles.dense}>
          <summary>QR code</summary>
          {link.length <= LONGEST_FOR_DENSE_QR ? (
            <>
              <p>A link this long makes a dense code, which has to be scanned from close by.</p>
              <QrCode text={link} />
            </>
          ) : (
            <p>This link is too long for a QR code.</p>
          )}
        </details>
      )}
    </div>
  );
}

export function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 4 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      role="img"
      aria-label="QR code for the link"
      viewBox={`0 0 ${size} ${size}`}
      className={styles.qr}
    >
      <path d={squares.join('')} />
    </svg>
  );
}
