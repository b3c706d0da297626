/** Installs Heddle into an empty folder as a user would, and uses it from there. */

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, lstatSync, readdirSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { FOUNDRY } from "./drive/lab.js";
import { repository } from "./evidence/support.js";
import { startLoom } from "./support/loom.js";
import { Project, project, REPOSITORY } from "./support/project.js";

const NODES = { "20.19": "test/hosts", "22": "test/loom" };
const UNCOMMITTED = /(^|\/)(node_modules|dist|\.git)$/;

/** With the real home folder, where npm has its cache and its settings. */
function npm(cwd: string, ...args: string[]): string {
  return execFileSync("npm", [...args, "--silent", "--no-audit", "--prefer-offline"], { cwd, encoding: "utf8" }).trim();
}

const SOURCES: Record<string, (clone: Project) => string> = {
  "npm pack"(clone) {
    symlinkSync(join(REPOSITORY, "node_modules"), clone.path("node_modules"));
    return clone.path(npm(clone.root, "pack"));
  },
  "a git URL": (clone) => `git+${pathToFileURL(clone.commit().root)}`,
};

describe.each(Object.entries(SOURCES))("installed from %s", (_, sourceOf) => {
  let clone: Project;
  let app: string;
  let binary: string;

  beforeAll(() => {
    clone = new Project();
    cpSync(REPOSITORY, clone.root, {
      recursive: true,
      filter: (path) => !UNCOMMITTED.test(relative(REPOSITORY, path)),
    });
    app = join(clone.home, "my app é");
    binary = join(app, "node_modules/.bin/heddle");
    clone.write({ [join(app, "package.json")]: '{"type": "module"}' });
    npm(app, "install", sourceOf(clone));
  }, 600_000);
  afterAll(() => clone.dispose());

  test("is under 5 MB with no dependency, and keeps the bundled libraries' notices", () => {
    const modules = join(app, "node_modules");
    const paths = readdirSync(modules, { recursive: true, encoding: "utf8" });
    expect(paths.reduce((bytes, path) => bytes + lstatSync(join(modules, path)).size, 0)).toBeLessThan(5_000_000);
    expect(readdirSync(modules).filter((name) => !name.startsWith("."))).toEqual(["heddle"]);
    const notices = (folder: string) => clone.read(join(modules, "heddle/dist", folder, "THIRD-PARTY-NOTICES.txt"));
    expect(notices("lib")).toMatch(/Name: js-yaml\n.*Permission is hereby granted/s);
    for (const name of ["@modelcontextprotocol/server", "ajv"]) expect(notices("cli")).toContain(`Name: ${name}\n`);
  });

  test("has types that hold under strict settings", () => {
    const use = `import { overlap, previewOrchestrate, type PreviewResult } from "heddle";
      export const result: PreviewResult = await previewOrchestrate({ task_text: "Add login" });
      export const witness: number = overlap(["a"], ["b"]);`;
    clone.write({ [join(app, "use.ts")]: use });
    const types = ["--typeRoots", join(REPOSITORY, "node_modules/@types"), "--types", "node"];
    const args = ["--noEmit", "--strict", "--module", "nodenext", ...types, "use.ts"];
    const { stdout } = spawnSync(join(REPOSITORY, "node_modules/.bin/tsc"), args, { cwd: app, encoding: "utf8" });
    expect(stdout.match(/^\S.*/gm)).toEqual([expect.stringMatching(/^use\.ts\(3,.*'string \| null'.*'number'/)]);
  });

  test("Loom loads its extension", async () => {
    const lab = project();
    execFileSync(binary, ["install", "loom", "--root", FOUNDRY], { cwd: lab.root, env: lab.env });
    expect(lab.read(join(lab.home, ".pi/agent/settings.json"))).toContain(app);
    const loom = await startLoom(lab);
    await loom.send("/heddle start protocol-to-cwl", { answers: [true] });
    expect(lab.read("notebook.md")).toContain("## Plan A: PROTOCOL → CWL [local]");
  });

  describe.each(Object.entries(NODES))("on Node %s", (version, folder) => {
    const node = join(REPOSITORY, folder, "node_modules/node/bin/node");
    const envOf = (lab: Project) => ({ ...lab.env, PATH: dirname(node) + delimiter + lab.env.PATH });
    const run = (lab: Project, program: string, args: string[], input = "") =>
      execFileSync(program, args, { cwd: lab.root, env: envOf(lab), input, encoding: "utf8" });

    test("the CLI casts and previews", () => {
      const lab = repository().copy(FOUNDRY, "foundry");
      expect(run(lab, "node", ["--version"])).toContain(`v${version}.`);
      expect(run(lab, binary, ["cast", "--root", "foundry"])).toContain("Cast 2 pipelines");
      expect(run(lab, binary, ["preview", "task.yaml", "--html", "plan.html"])).toContain("Ready: 3 lanes in 2 waves");
    });

    test("the library imports", () => {
      const use = `import { castPipelines, overlap } from "heddle";
        console.log(overlap(["src/api/*.py"], ["src/*/handler.py"]), (await castPipelines({ root: "." })).ok);`;
      clone.write({ [join(app, "use.js")]: use });
      expect(run(project().copy(FOUNDRY), node, [join(app, "use.js")])).toBe("src/api/handler.py true\n");
    });

    test("the installed hook and MCP server answer", async () => {
      const lab = repository();
      run(lab, binary, ["install", "claude"]);
      run(lab, binary, ["start", "task.yaml"]);

      const [hook] = JSON.parse(lab.read(".claude/settings.json")).hooks.PreToolUse[0].hooks;
      const tool_input = { file_path: lab.path("README.md"), content: "" };
      const event = { hook_event_name: "PreToolUse", cwd: lab.root, tool_name: "Write", tool_input };
      expect(hook.args[0]).toContain(app);
      expect(run(lab, hook.command, hook.args, JSON.stringify(event))).toContain('"permissionDecision":"deny"');

      const { command, args } = JSON.parse(lab.read(".mcp.json")).mcpServers.heddle;
      const client = new Client({ name: "test", version: "1" });
      await client.connect(new StdioClientTransport({ command, args, cwd: lab.root, env: envOf(lab) }));
      onTestFinished(() => client.close());
      const { structuredContent } = await client.callTool({ name: "heddle_status", arguments: {} });
      expect(structuredContent).toMatchObject({ ok: true, goal_id: "login" });
    });
  });
});
