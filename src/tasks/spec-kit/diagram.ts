/** Reads the dependencies that are laid out over several lines: rows with `↓` between them, trees and tables. */

const RULE = /^[\s│|─┌┐└┘├┤┬┴┼+:-]*/;
const DOWN = /^(?:[↓▼⬇v][\s│|]*)+(?:\(|$)/;
const BRANCH = /^[\s│|]*[├└↓▼⬇]/;
const WAITS_COLUMN = /depend|prerequisite|requires|blocked by|after|依[赖賴存]/i;

export type Link = [row: string, awaited: string];

/** Pairs each row with those that it is drawn to follow. */
export function linksOfDiagrams(lines: readonly string[]): Link[] {
  const links: Link[] = [];
  /** The last row, and the rows whose branch it is. */
  let above: { text: string; depth: number }[] = [];
  let pointedAt = false;
  for (const text of lines) {
    const drawn = text.replace(RULE, "");
    if (DOWN.test(drawn)) pointedAt = true;
    else if (drawn !== "") {
      const depth = BRANCH.exec(text)?.[0].length ?? 0;
      const parents = above.filter((row) => row.depth < depth).slice(-8);
      for (const row of pointedAt ? above : parents) links.push([text, row.text]);
      above = [...parents, { text, depth }];
      pointedAt = false;
    }
  }
  return links;
}

/** Pairs the first cell of each row with its cell under a heading such as "Depends on". */
export function linksOfTables(lines: readonly string[]): Link[] {
  let column: number | undefined;
  return lines.flatMap((text): Link[] => {
    const cells = text.trimStart().startsWith("|") ? text.split("|").slice(1) : [];
    if (cells.length === 0) column = undefined;
    else if (column === undefined) column = cells.findIndex((cell) => WAITS_COLUMN.test(cell));
    else if (column > 0) return [[cells[0] ?? "", cells[column] ?? ""]];
    return [];
  });
}
