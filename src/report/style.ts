/** Colour for the terminal views. No view relies on it. */

import { styleText } from "node:util";

type Look = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";

export type Style = (look: Look, text: string) => string;

export const plain: Style = (_look, text) => text;

/** The host has already decided that its stream takes colour. */
export const coloured: Style = (look, text) => styleText(look, text, { validateStream: false });

/** Lines with their columns aligned. Only a row's last cell may be styled, since colour has no width. */
export function columns(rows: readonly (readonly string[])[], indent = "  "): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.slice(0, -1).forEach((cell, index) => {
      widths[index] = Math.max(widths[index] ?? 0, cell.length);
    });
  }
  return rows.map((row) => (indent + row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join("  ")).trimEnd());
}
