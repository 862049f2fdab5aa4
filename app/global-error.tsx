'use client';

import './globals.css';
import ErrorPage from './error';

/** Stands in for the layout, when that is what failed. */
export default function GlobalError({ error }: { error: unknown }) {
  return (
    <html lang="en">
      <body>
        <title>Playtrace</title>
        <ErrorPage error={error} />
      </body>
    </html>
  );
}
