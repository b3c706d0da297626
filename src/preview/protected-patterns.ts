/** Takes from lanes the patterns that name nothing but protected paths, since they grant nothing. */

import { type Diagnostic, warning } from "../plan/diagnostic.js";
import { fold } from "../scope/path.js";
import { protectedGlobs, protectionOf } from "../scope/protected.js";
import type { Lane } from "./lane.js";

export function dropProtectedPatterns(lanes: readonly Lane[]): Diagnostic[] {
  const isProtected = protectionTest();
  return lanes.flatMap((lane) => {
    const { id, writeScope } = lane;
    const dropped = writeScope?.include.filter(({ globs }) => globs.every(isProtected)) ?? [];
    if (!writeScope || dropped.length === 0) return [];
    const indexes = new Set(dropped.map(({ index }) => index));
    lane.writes = lane.writes.filter((_, index) => !indexes.has(index));
    writeScope.include = writeScope.include.filter(({ index }) => !indexes.has(index));
    return dropped.map(({ text, index }) =>
      warning("protected-path", `lane "${id}" names ${text}, which no lane may write`, {
        location: lane.locate("scope", index),
        lanes: [id],
        hint: "remove it; git's files, Heddle's records and secrets are out of every scope",
      }),
    );
  });
}

/** A protected path holds the last fixed text of the glob that protects it, which is far cheaper to look for. */
function protectionTest(): (glob: string) => boolean {
  const globs = (["git", "record", "secret"] as const).flatMap(protectedGlobs);
  const marks = [
    ...new Set(
      globs.map(
        ({ parts }) =>
          parts
            .join("/")
            .match(/[^*?/]+/g)
            ?.at(-1) ?? "",
      ),
    ),
  ];
  const anyMark = new RegExp(marks.map((mark) => mark.replace(/\W/g, "\\$&")).join("|"));
  return (glob) => anyMark.test(fold(glob)) && protectionOf(glob) !== undefined;
}
