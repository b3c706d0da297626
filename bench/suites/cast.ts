/** `heddle cast` on Foundry's real pipelines, and on generated checkouts of growing size. */

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Case, CORPUS, heddle, REPOSITORY, runOnce, writeFiles } from "../harness.js";

const PHASES = 12;

/** Each pipeline has six molds of its own, so that no cache hides the growth. */
function checkout(folder: string, pipelines: number): string {
  const files: Record<string, string> = {};
  const prose = "Do the work, and write down what you did. ".repeat(100);
  for (let index = 0; index < pipelines * 6; index++) {
    const outputs = `output_artifacts:\n  - {id: out-${index}, kind: json, default_filename: out-${index}.json}`;
    files[`content/molds/m${index}/index.md`] =
      `---\ntype: mold\nsummary: Does thing ${index}.\n${outputs}\n---\n${prose}`;
    files[`casts/claude/skills/m${index}/SKILL.md`] =
      `${prose}\n\n## Validation\n\n- run \`check out-${index}.json\`\n`;
  }
  for (let index = 0; index < pipelines; index++) {
    const phases = Array.from(
      { length: PHASES },
      (_, phase) => `  - mold: "[[m${(index * 6 + phase) % (pipelines * 6)}]]"`,
    );
    files[`content/pipelines/p${index}/index.md`] =
      `---\ntype: pipeline\ntitle: P${index}\nphases:\n${phases.join("\n")}\n---\n`;
  }
  return writeFiles(folder, files);
}

export default async function* cast(folder: string): AsyncIterable<Case> {
  if (existsSync(CORPUS)) {
    const cwd = join(folder, "real");
    cpSync(join(CORPUS, "foundry"), cwd, { recursive: true });
    execFileSync("chmod", ["-R", "u+w", cwd]);
    const reset = (): void => rmSync(join(cwd, "casts/loom"), { recursive: true, force: true });
    yield { name: "`cast`, Foundry's 7 pipelines", argv: heddle("cast"), cwd, reset };
    yield {
      name: "`cast --check`, Foundry's 7 pipelines",
      argv: heddle("cast", "--check"),
      cwd,
      target: { ratio: 6, mebibytes: 85 },
    };
  }
  const { castPipelines }: typeof import("../../src/index.js") = await import(join(REPOSITORY, "dist/lib/index.js"));
  for (const count of [7, 70, 700]) {
    const cwd = checkout(join(folder, String(count)), count);
    runOnce({ name: "cast", argv: heddle("cast"), cwd });
    const named = (label: string): Pick<Case, "name" | "enlarges"> => ({
      name: `${label}, ${count} pipelines`,
      enlarges: count > 7 ? { name: `${label}, ${count / 10} pipelines`, factor: 10 } : undefined,
    });
    yield { ...named("`cast --check`"), argv: heddle("cast", "--check"), cwd };
    yield { ...named("`castPipelines({check})`"), call: () => castPipelines({ root: cwd, check: true }) };
  }
}
