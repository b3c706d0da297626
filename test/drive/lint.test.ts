import { describe, expect, it } from "vitest";
import { lintNotebook } from "../../src/index.js";
import { loomSteps, parseMostRecentPlan } from "../support/loom-parsers.js";
import { project } from "../support/project.js";
import { handWritten } from "./lab.js";

const CLEAN = handWritten("");
const STEP = "**More** — another part of the work";

async function findings(text: string, plan?: string): Promise<string[]> {
  const { diagnostics } = await lintNotebook({ cwd: project({ "notebook.md": text }).root, plan });
  return diagnostics.map(({ code, location }) => `${code}:${location?.line}`);
}

describe("plan lint", () => {
  it.each([
    ["hidden-checkbox:5", `${CLEAN}\`\`\`\n- [ ] example\n\`\`\`\n`],
    ["hidden-checkbox:5", `${CLEAN}<!--\n- [ ] later\n-->\n`],
    ["hidden-heading:5", `${CLEAN}~~~\n## Output\n~~~\n`],
    ["hidden-heading:2", "```plan\n## Plan B: Draft [local]\n```\n"],
    ["duplicate-anchor:4", `${CLEAN}- [ ] 2. {#plan-a-step-1} ${STEP}\n`],
    ["short-description:4", `${CLEAN}- [ ] 2. **A long title** {#two} — 1234567\n`],
    ["tag-not-last:1", CLEAN.replace("[local]", "[galaxy] (draft)")],
    ["crlf:1", CLEAN.replaceAll("\n", "\r\n")],
    ["bom:1", `\ufeff${CLEAN}`],
    ["unread-checkbox:4", `${CLEAN}* [ ] ${STEP}\n`],
    ["deep-checkbox:4", `${CLEAN}    - [ ] ${STEP}\n`],
    ["stray-anchor:5", `${CLEAN}\nSee {#elsewhere}.\n`],
    ["empty-plan:4", `${CLEAN}## Plan notes: later\n`],
    ["unread-heading:1", "## Plan A - Title [local]\n"],
    ["unclosed-block:4", `${CLEAN}\`\`\`\n`],
    ["odd-fence:3", `\`\`\`\`\n\`\`\`\n\`\`\`\`\n${CLEAN}`],
    ["needs-shell:3", handWritten("Verification: `a && b` succeeds")],
  ])("reports %s", async (expected, text) => expect(await findings(text)).toEqual([expected]));

  it("leaves alone what Loom reads rightly, and other plans than the one named", async () => {
    const notes = "\ufeff# Lab\n\n```\n- [ ] outside any plan\n## Output\n```\n* [ ] shopping\n\n";
    expect(await findings(`${notes}${CLEAN}- [ ] 2. **Two** — 12345678\n- [x](https://example.com)\n`)).toEqual([]);
    expect(await findings(`${CLEAN}## Plan B: Empty\n`, "A")).toEqual([]);
  });

  it("mends the mechanical faults and no others", () => {
    const lines = [
      "\ufeff## Plan A: Title [hybrid] again",
      `* [ ] 1. {#a} ${STEP}`,
      `2. [x] {#b} ${STEP}`,
      "-[] 3. {#c} short",
      "",
    ];
    const lab = project({ "notebook.md": lines.join("\r\n") });
    expect(lab.json(["plan", "lint"]).exit).toBe(1);
    expect(lab.read("notebook.md")).toBe(lines.join("\r\n"));
    const { exit, fixed, diagnostics } = lab.json(["plan", "lint", "--fix"]);
    expect([exit, fixed.length, diagnostics]).toMatchObject([1, 6, [{ code: "short-description" }]]);
    const mended = lab.read("notebook.md");
    expect(mended).toBe(
      `## Plan A: Title again [hybrid]\n- [ ] 1. {#a} ${STEP}\n- [x] 2. {#b} ${STEP}\n- [ ] 3. {#c} short\n`,
    );
    expect(parseMostRecentPlan(mended).routing).toBe("hybrid");
    expect(loomSteps(mended.replace("short", STEP))).toHaveLength(3);
  });
});
