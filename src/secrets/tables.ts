/** Finds values whose name stands on a line above them: in a table's header, or over a Kubernetes secret's data. */

import { bare, isOrdinary, isPlaceholder, looksSecret } from "./looks.js";
import type { Span } from "./redact.js";
import { anyName } from "./words.js";

const LINE = /[^\r\n]+/g;
const SECRET_HEADING = new RegExp(`^(?:\\w{1,20}[ _-])?(?:${anyName("passwordNames")}|${anyName("keyNames")})$`, "i");
const CELLS = [
  { separator: "|", cell: /(?<=^|\|)(?:\\\||[^|])*/g },
  { separator: "\t", cell: /(?<=^|\t)[^\t]*/g },
  { separator: ",", cell: /(?<=^|,)(?:"[^"]{0,256}"|[^,])*/g },
  { separator: ";", cell: /(?<=^|;)(?:"[^"]{0,256}"|[^;])*/g },
];
const LONGEST_ROW = 1024;

interface Table {
  cell: RegExp;
  /** For each column, whether its heading names a secret. */
  columns: boolean[];
  /** With a space after each comma, the lines may as well be sentences. */
  isDoubtful: boolean;
}

/** Markdown, CSV and what a spreadsheet puts on the clipboard. A table ends at a line with no separator. */
export function* secretColumns(text: string): Iterable<Span> {
  let table: Table | undefined;
  for (const { 0: line, index } of text.matchAll(LINE)) {
    const row = line.slice(0, LONGEST_ROW);
    const cells = table ? [...row.matchAll(table.cell)] : [];
    const next = cells.length === table?.columns.length ? undefined : tableUnder(row);
    if (!table || next || cells.length < 2) {
      table = next;
      continue;
    }
    for (const [column, { 0: cell, index: offset }] of cells.entries()) {
      const value = bare(cell.trim());
      if (!table.columns[column] || !(table.isDoubtful ? looksSecret(value) : isValue(value))) continue;
      const start = index + offset + cell.indexOf(value);
      yield [start, start + value.length];
    }
  }
}

/** Not the rule under a header, a variable's name or a remark. */
function isValue(cell: string): boolean {
  return !/^[:-]*$|^[A-Z]+(?:_[A-Z]+)+$/.test(cell) && !isPlaceholder(cell) && !isOrdinary(cell);
}

function tableUnder(header: string): Table | undefined {
  const cell = CELLS.find(({ separator }) => header.includes(separator))?.cell;
  if (!cell) return undefined;
  const columns = (header.match(cell) ?? []).map((heading) => SECRET_HEADING.test(bare(heading.trim())));
  return columns.includes(true) ? { cell, columns, isDoubtful: /[,;] /.test(header) } : undefined;
}

/** The keys there have any name. `kubectl get` prints `data` above `kind`, so their order does not count. */
export function* kubernetesData(text: string): Iterable<Span> {
  if (!/\bkind: ["']?Secret\b/.test(text)) return;
  const blocks = /^( {0,40})(?:data|stringData):\s{0,8}\n\1 +(\S.*(?:\r?\n\1 .*){0,512})/gm;
  for (const { 0: block, 2: entries = "", index } of text.matchAll(blocks)) {
    yield [index + block.length - entries.length, index + block.length];
  }
}
