/** A chart as a file. */
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { download } from '@/app/_shared/files/download';
import type { Drawing } from '@/machines/translate/chart/layout';
import { StillChart } from './StillChart';

/** A file cannot use the page's tokens, and is always light, for slides and paper. */
export const FILLS = {
  terminator: '#e0f4e8',
  process: '#f4f5f8',
  inputOutput: '#e9ecfd',
  decision: '#fff2d2',
  subroutine: '#f4f5f8',
};

/** The longest side and the most pixels that every browser's canvas can take. */
const LONGEST_SIDE = 16_000;
const MOST_PIXELS = 16_000_000;
const SMALLEST_LEGIBLE = 0.7;

function svgOf(drawing: Drawing): string {
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(<StillChart drawing={drawing} fills={FILLS} />));
  const text = new XMLSerializer().serializeToString(holder.firstChild ?? holder);
  root.unmount();
  return text;
}

/** Nothing, if the chart is too large to be read as a PNG. */
async function pngOf(drawing: Drawing): Promise<Blob | null> {
  const { width, height } = drawing;
  const scale = Math.min(
    2,
    LONGEST_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PIXELS / (width * height)),
  );
  if (scale < SMALLEST_LEGIBLE) return null;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svgOf(drawing))}`;
  await image.decode();
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: Math.floor(width * scale), height: Math.floor(height * scale) });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
}

/** A chart too large for a PNG that can be read is saved as SVG instead. */
export async function savePicture(name: string, drawing: Drawing, format: 'PNG' | 'SVG') {
  const png = format === 'PNG' && (await pngOf(drawing));
  if (png) download(`${name}.png`, png, png.type);
  else download(`${name}.svg`, svgOf(drawing), 'image/svg+xml');
}
