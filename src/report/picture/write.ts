/** Writes the page, but never over a plan or another file that a slip of the hand has named. */

import { readText, statIfPresent } from "../../io/files.js";
import { realPath } from "../../io/paths.js";
import { writeAtomic } from "../../io/write.js";
import { refuse } from "../../plan/diagnostic.js";
import type { Picture } from "./model.js";
import { renderPage } from "./page.js";

export function writePage(path: string, picture: Picture, input?: string): void {
  const objection = objectionTo(path, input);
  if (objection) {
    refuse("cannot-write", `cannot write the page to "${path}": ${objection}`, {
      hint: "name a file for it, such as --html plan.html",
    });
  }
  writeAtomic(path, renderPage(picture));
}

function objectionTo(path: string, input: string | undefined): string | undefined {
  if (path === "" || path === "-") return "that is no file";
  const present = statIfPresent(path);
  if (!present) return undefined;
  if (!present.isFile()) return "that is no file";
  const target = realPath(path);
  if (input !== undefined && target === realPath(input)) return "it is the plan itself";
  const isPage = /\.html?$/i.test(target) || present.size === 0 || readText(path).startsWith("<!doctype html>");
  return isPage ? undefined : "it holds something other than a page";
}
