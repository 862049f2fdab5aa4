/** Columns that share a heading: an array's cells, under its name, or one column alone. */
export interface Heading {
  name: string;
  /** `[0]`, `[1]` and so on, for an array. */
  cells?: string[];
}

export function headingsOf(columns: string[]): Heading[] {
  const headings: Heading[] = [];
  for (const column of columns) {
    const [, whole, cell, rest] = /^([^[]+)(\[.*\]\S*)(.*)$/.exec(column) ?? [];
    const [name, last] = [`${whole}${rest}`, headings.at(-1)];
    if (!cell) headings.push({ name: column });
    else if (last?.cells && last.name === name) last.cells.push(cell);
    else headings.push({ name, cells: [cell] });
  }
  return headings;
}
