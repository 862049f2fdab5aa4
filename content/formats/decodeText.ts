import { byteString, fileKind, type FileKind } from './fileKind';
import { UnreadableError } from './UnreadableError';

export interface DecodedText {
  text: string;
  /** Set when the encoding had to be guessed. */
  assumption?: string;
}

const COPY_IT = 'Open it, copy the text and paste that in, or save it as plain text (.txt).';

const NOT_TEXT: Record<Exclude<FileKind, 'text'>, string> = {
  pdf: `This is a PDF, which cannot be read here. ${COPY_IT}`,
  word: `This is a Word file or a document like it, which cannot be read here. ${COPY_IT}`,
  slides: `This is a slide show, which cannot be read here. ${COPY_IT}`,
  xlsx: `This is an Excel workbook, not a text file. ${COPY_IT}`,
  'other-spreadsheet':
    'This kind of spreadsheet cannot be read here. Copy its cells and paste them in, or save it as CSV.',
  'old-office': `This is an older Word or Excel file, or one with a password, which cannot be read here. ${COPY_IT}`,
  picture: 'This is a picture, and text cannot be read from it. Type or paste the text instead.',
  archive: 'This is a zip file or another archive. Unpack it, then open the file inside.',
};

/** Bytes 0x80 to 0x9F. Some versions of Node decode these as Latin-1, so they are spelt out. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

const UTF_8_SEQUENCE =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;

/** The text of a file, however it was saved. Throws UnreadableError if it is not text. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const kind = fileKind(bytes);
  if (kind !== 'text') throw new UnreadableError(NOT_TEXT[kind]);
  const decoded = decode(bytes);
  // Old editors end a file with Ctrl+Z, and joined files have a byte order mark in the middle.
  const text = decoded.text.replace(/[\0\x1a]{1,4}$|\ufeff/g, '');
  if (/[\0-\x08]/.test(text)) {
    throw new UnreadableError('This is not a text file. Save it as plain text (.txt) in UTF-8.');
  }
  return { ...decoded, text };
}

function decode(bytes: Uint8Array): DecodedText {
  const wide = utf16Order(bytes);
  if (wide) return { text: new TextDecoder(wide).decode(bytes) };
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    return decodeByField(bytes);
  }
}

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, the high bytes give it away: they are tiny for Latin, Greek and Cyrillic.
  const sample = bytes.subarray(0, 1024);
  const isHigh = (parity: number) =>
    sample.filter((byte, index) => index % 2 === parity && byte <= 6).length > sample.length / 4;
  if (isHigh(1) === isHigh(0)) return undefined;
  return isHigh(1) ? 'utf-16le' : 'utf-16be';
}

/** Files that were joined or edited in two programs change encoding between lines or cells. */
function decodeByField(bytes: Uint8Array): DecodedText {
  const utf8 = new TextDecoder();
  let mixed = false;
  const source = byteString(bytes).replace(/^\xef\xbb\xbf/, '');
  const text = source.replace(/[\x80-\xff][^\r\n\t,;]*/g, (field) => {
    if (/[\x80-\xff]/.test(field.replace(UTF_8_SEQUENCE, ''))) {
      return field.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 128));
    }
    mixed = true;
    return utf8.decode(Uint8Array.from(field, (byte) => byte.charCodeAt(0)));
  });
  const encoding = mixed ? 'a mix of UTF-8 and Windows-1252' : 'Windows-1252';
  return {
    text,
    assumption: `Read the file as ${encoding}. If any letters look wrong, save it as UTF-8 and open it again.`,
  };
}
