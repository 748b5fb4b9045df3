/**
 * Spreadsheets part cells with tabs, and quote one that holds a tab or a line break. Excel leaves a cell
 * that merely starts with a quotation mark as it is, so those marks are kept.
 */
const CELL = /(?:"((?:[^"]|"")*)"(?=[\t\n]|$)|[^\t\n]*)([\t\n]|$)/y;

/** The rows of cells in copied text. Empty rows at either end are left out. */
export function readCells(copied: string): string[][] {
  const text = copied.replace(/\r\n?/g, '\n');
  const rows: string[][] = [[]];
  for (let at = 0, end = '\n'; end !== ''; at = CELL.lastIndex) {
    CELL.lastIndex = at;
    const [whole, quoted, after] = CELL.exec(text)!;
    const isQuoted = quoted !== undefined && /[\t\n"]/.test(quoted);
    rows.at(-1)!.push((isQuoted ? quoted.replaceAll('""', '"') : whole).trim());
    end = after!;
    if (end === '\n') rows.push([]);
  }
  const isFilled = (row: string[]): boolean => row.some(Boolean);
  return rows.slice(Math.max(0, rows.findIndex(isFilled)), rows.findLastIndex(isFilled) + 1);
}

/** Text indented with tabs has rows of different lengths, or nothing in its first column. */
export function isTable(rows: readonly string[][]): boolean {
  const filled = rows.filter((row) => row.some(Boolean));
  return (
    filled.some(([first]) => first) &&
    filled.every(({ length }) => length > 1 && length === filled[0]!.length)
  );
}
