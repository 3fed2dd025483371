// Reads and writes CSV as spreadsheets do. Some part the cells with ; or a tab.

/** Gives `{ rows, separator }`, or undefined if the text is not CSV. */
export function parseCsv(text) {
  const [, separator = ','] = /^(?:"[^"]*"|[^",;\t\r\n])*([,;\t])/.exec(text) ?? [];
  const field = `(?:"((?:[^"]|"")*)"|((?!")[^${separator}\r\n]*))(${separator}|\r\n?|\n)`;
  const ended = /[\r\n]$/.test(text) ? text : `${text}\n`;
  const rows = [[]];
  let length = 0;
  for (const [whole, quoted, bare, end] of ended.matchAll(new RegExp(field, 'gy'))) {
    rows.at(-1).push(bare ?? quoted.replaceAll('""', '"'));
    if (end !== separator) rows.push([]);
    length += whole.length;
  }
  return length === ended.length ? { rows: rows.slice(0, -1), separator } : undefined;
}

export function formatCsv({ rows, separator }) {
  const fieldOf = (cell) => (/[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const lines = rows.map(
    (cells) => `${Array.from(cells, (c = '') => fieldOf(c)).join(separator)}\r\n`,
  );
  // Without the byte-order mark, Excel garbles a name such as Zoë.
  return `\ufeff${lines.join('')}`;
}

/** A spreadsheet would run =1+1 as a formula, but takes '=1+1 as text. */
export const asText = (text) => text.replace(/^(?=\s*[=+\-@])/, "'");
export const fromText = (cell) => cell.replace(/^'(?=\s*[=+\-@])/, '');
