/** Runs the commands that the manual shows, follows its links, and holds its reference to the code. */

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMANDS } from "../src/hosts/cli/commands/index.js";
import * as library from "../src/index.js";
import { BINARY, project, REPOSITORY } from "./support/project.js";

const manual = readdirSync(join(REPOSITORY, "docs")).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", "CONTRIBUTING.md", ...manual.map((name) => `docs/${name}`)];
const read = (page: string) => readFileSync(join(REPOSITORY, page), "utf8");

/** A shell block, and the output that the page shows right below it. */
const SHELL_BLOCK = /^```sh\n([^`]*)```\n(?:\n```(?:text)?\n(.*?)```\n)?/gms;
const SHOWN_FILE = /this `([\w.]+)`[^\n]*:\n\n```\w+\n(.*?)```/gs;

describe.each(PAGES)("%s", (page) => {
  const text = read(page);

  test.runIf(/^```sh\n[^`]*\bheddle /m.test(text))("its commands run, in order, and print what it shows", () => {
    const lab = project(Object.fromEntries([...text.matchAll(SHOWN_FILE)].map(([, name, body]) => [name, body])));
    lab.copy(join(REPOSITORY, "examples"), "examples").copy(join(REPOSITORY, "docs/images"), "docs/images").commit();
    lab.tool("heddle", `require(${JSON.stringify(BINARY)})`);
    for (const [, script = "", shown = ""] of text.matchAll(SHELL_BLOCK)) {
      // Installing is the package test's to try, and the scripts of a checkout are no commands of Heddle's.
      const lines =
        script.replace("npm ci && npm run heddle --", "heddle").match(/^(?!np[mx] |HEDDLE_PEERS).+/gm) ?? [];
      const outputs = lines.map((line) => {
        const { status, stdout, stderr } = spawnSync("bash", ["-c", line], { cwd: lab.root, env: lab.env });
        expect(status, `${line}\n${stdout}${stderr}`).toBe(line.includes("# exits 1") ? 1 : 0);
        return stdout;
      });
      expect(outputs.join("")).toContain(shown);
    }
  });

  test("its links lead somewhere", () => {
    for (const [link, path = "", anchor] of text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = path === "" ? page : join(dirname(page), path);
      expect(existsSync(join(REPOSITORY, target)), link).toBe(true);
      if (anchor) expect(anchorsOf(read(target)), link).toContain(anchor);
    }
  });
});

function anchorsOf(text: string): string[] {
  const headings = text.match(/(?<=^#+ ).+/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("the reference names every command and every export", () => {
  const reference = read("docs/reference.md");
  const names = [...COMMANDS.map(({ name }) => name), ...Object.keys(library)];
  expect(names.filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});
