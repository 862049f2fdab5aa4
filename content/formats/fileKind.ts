export type FileKind =
  | 'text'
  | 'pdf'
  | 'word'
  | 'slides'
  | 'xlsx'
  | 'other-spreadsheet'
  | 'old-office'
  | 'picture'
  | 'archive';

const SIGNATURES: [RegExp, FileKind][] = [
  [/^%PDF-/, 'pdf'],
  [/^\{\\rtf/, 'word'],
  [/^\xd0\xcf\x11\xe0/, 'old-office'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|BM[^]{4}\0{4}|II\*\0|MM\0\*)/, 'picture'],
  [/^\0[^]{3}ftyp(hei|mif|avif)/, 'picture'],
  [/^(\x1f\x8b|7z\xbc\xaf|Rar!\x1a)/, 'archive'],
];

/** Office files are zip archives, told apart by the names of their parts. */
const ZIP_PARTS: [RegExp, FileKind][] = [
  [/word\/document|opendocument\.text/, 'word'],
  [/ppt\/slides|opendocument\.presentation/, 'slides'],
  [/xl\/workbook\.bin|opendocument\.spreadsheet|Index\/Tables/, 'other-spreadsheet'],
  [/xl\/(workbook|worksheets)/, 'xlsx'],
];

/** One character for each byte, so that bytes can be searched as text. */
export function byteString(bytes: Uint8Array): string {
  return new TextDecoder('utf-16le').decode(Uint16Array.from(bytes));
}

/** What a file is, by its content: names are often wrong. */
export function fileKind(bytes: Uint8Array): FileKind {
  const start = byteString(bytes.subarray(0, 1024));
  if (!start.startsWith('PK\x03\x04')) {
    return SIGNATURES.find(([signature]) => signature.test(start))?.[1] ?? 'text';
  }
  const ends = start + byteString(bytes.subarray(-65_536));
  return ZIP_PARTS.find(([part]) => part.test(ends))?.[1] ?? 'archive';
}
