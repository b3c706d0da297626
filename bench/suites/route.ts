/** `heddle route` and `routeDomain`, as the text, the keywords and the skills grow. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Heddle from "../../src/index.js";
import { type Case, heddle, REPOSITORY, writeFiles } from "../harness.js";

const TASK = "Add cursor pagination to the orders endpoint, and don't touch the React pages";
/** Each makes the nth piece of a text that is hard on one part of the reader. */
const TEXTS: Record<string, (n: number) => string> = {
  prose: () => `${TASK}. `,
  "a log of new words": (n) => `at Worker${n.toString(36)}.run (src/jobs/q${n.toString(26)}.ts:${n})\n`,
  "one word": () => "a",
  "one path": () => "a./",
  accents: () => "\u0301\u0323",
  exclusions: () => "don't touch not no ",
  Korean: () => "한글 문서 말고 서버를 고쳐줘 ",
};

function textOf(piece: (n: number) => string, length: number): string {
  let text = "";
  for (let n = 0; text.length < length; n++) text += piece(n);
  return text;
}

function skillFiles(count: number): Record<string, string> {
  return Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      `step-${n}/SKILL.md`,
      `---\nname: step-${n}\ndescription: Translate summary ${n} into a design brief for the orders service.\n---\n${"Prose.\n".repeat(500)}`,
    ]),
  );
}

/** Three cases, each ten times the one before. */
function* growing(smallest: number, make: (size: number) => Case): Iterable<Case> {
  const first = make(smallest);
  yield first;
  for (const factor of [10, 100]) yield { ...make(smallest * factor), enlarges: { name: first.name, factor } };
}

export default async function* route(folder: string): AsyncIterable<Case> {
  const { routeDomain }: typeof Heddle = await import(pathToFileURL(join(REPOSITORY, "dist/lib/index.js")).href);
  const call = { cwd: folder, env: { HOME: folder } };
  yield { name: "`route`", argv: heddle("route", TASK), ...call, target: { ratio: 2.5 } };
  yield* growing(7, (count) => ({
    name: `\`route\`, ${count} skills`,
    argv: heddle("route", TASK, "--skills", writeFiles(join(folder, `skills-${count}`), skillFiles(count))),
    ...call,
    ...(count === 7 && { target: { ratio: 2.5 } }),
  }));
  yield* growing(10, (size) => ({
    name: `\`route\`, ${size.toLocaleString("en")},000 characters`,
    argv: heddle("route", "-"),
    input: textOf(() => `${TASK}. `, size * 1000),
    ...call,
  }));
  yield { name: "`routeDomain`", call: () => routeDomain({ task_text: TASK }) };
  for (const [kind, piece] of Object.entries(TEXTS)) {
    yield* growing(10, (size) => {
      const task_text = textOf(piece, size * 1000);
      return {
        name: `\`routeDomain\`, ${size.toLocaleString("en")},000 characters of ${kind}`,
        call: () => routeDomain({ task_text }),
      };
    });
  }
  // The same text each time: only indexing the keywords may cost more, and the pass over the text may not.
  const task_text = textOf(() => `${TASK}. `, 1_000_000);
  yield* growing(100, (count) => {
    const profiles = [{ id: "own", keywords: Array.from({ length: count }, (_, n) => `orders${n}`) }];
    return { name: `\`routeDomain\`, ${count} more keywords`, call: () => routeDomain({ task_text }, { profiles }) };
  });
}
