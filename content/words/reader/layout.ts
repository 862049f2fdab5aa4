import type { Table } from '../../formats/tables/table';

export interface Layout {
  /** Rows at the top, such as a title, that are neither header nor words. */
  skip: number;
  header: boolean;
  /** A column, from 0. With `all`, and no subject column, the header names the subjects. */
  words: number | 'all';
  subjects: number | 'none';
}

export interface WordTable extends Table {
  /** Set when the file's own structure leaves nothing to guess. */
  layout?: Layout;
  /** Every cell is meant as it stands: none is a section line, and an empty subject is none. */
  isExact?: boolean;
}
