import { symlinkSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assignTracks, type Span, threadsOf } from "../../src/report/picture/threads.js";
import { project } from "../support/project.js";
import { CLASH, NOTEBOOK, phases, taskFile } from "./plans.js";

const mermaid = (task: string) => project({ "task.yaml": task }).run(["preview", "task.yaml", "--mermaid"]);
const edges = (text: string) => text.split("\n").filter((line) => /^ +\w+ (-->|---|-\.-) \w+$/.test(line));

describe("--html", () => {
  test("keeps the answer and its exit status, and gives the same bytes in another folder", () => {
    const [one, two] = [
      project({ "task.yaml": CLASH }),
      project({ "task.yaml": `\ufeff${CLASH.replaceAll("\n", "\r\n")}` }),
    ];
    const { status, stdout } = one.run(["preview", "task.yaml", "--html", "out/plan.html"]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^Not ready: 1 clash in 5 lanes\.\n.*Wrote only the page, out\/plan\.html\.\n$/s);
    expect(two.json(["preview", "task.yaml", "--html", "plan.html"])).toMatchObject({ exit: 1, html: "plan.html" });
    expect(two.read("plan.html")).toBe(one.read("out/plan.html"));
  });

  test("replaces a page, but never the plan or any other file", () => {
    const made = project({ "task.yaml": CLASH, "notebook.md": NOTEBOOK, "old.html": "old" });
    symlinkSync("task.yaml", made.path("link.html"));
    const refusals: [string[], string, string][] = [
      [["preview", "task.yaml"], "./task.yaml", "it is the plan itself"],
      [["preview", "task.yaml"], "link.html", "it is the plan itself"],
      [["preview", "-"], "task.yaml", "it holds something other than a page"],
      [["plan", "status"], "notebook.md", "it holds something other than a page"],
      [["preview", "task.yaml"], ".", "that is no file"],
    ];
    for (const [command, file, cause] of refusals) {
      expect(made.json([...command, "--html", file], { input: CLASH })).toMatchObject({
        exit: 2,
        diagnostics: [{ code: "cannot-write", message: `cannot write the page to "${file}": ${cause}` }],
      });
    }
    expect([made.read("task.yaml"), made.read("notebook.md")]).toEqual([CLASH, NOTEBOOK]);
    for (const file of ["old.html", "page", "page"])
      expect(made.run(["plan", "status", "--html", file]).status).toBe(0);
    expect(made.read("old.html")).toBe(made.read("page"));
  });

  test("no secret reaches the page or the chart, whole or cut", () => {
    const token = `ghp_${"a1B2c3".repeat(6)}`;
    const lanes = [
      { id: "a", description: `${"word ".repeat(9)}${token}`, acceptance: [{ run: `deploy --token ${token}` }] },
      { id: "b", description: `${"word ".repeat(197)}${token}`, scope: [`keys/${token}.txt`] },
    ];
    const text = JSON.stringify({ task_text: `Use ${token}`, lane_grants: lanes.slice(0, 1) });
    for (const task of [text, taskFile(lanes)]) {
      const made = project({ "task.json": task });
      const { stdout } = made.run(["preview", "task.json", "--html", "p.html", "--mermaid"]);
      expect(made.read("p.html")).toContain("[redacted]");
      expect(made.read("p.html") + stdout).not.toContain("ghp_");
    }
  });
});

describe("--mermaid", () => {
  test("prints the graph alone, without the waits that others imply", () => {
    const { status, stdout, stderr } = mermaid(CLASH);
    expect(status).toBe(1);
    expect(stderr).toContain("error[write-overlap]");
    expect(stdout).toBe(`flowchart TD
  verdict("✕ Not ready: 1 clash in 5 lanes.")
  n0["db"]
  subgraph b1["Wave 2"]
    n1["api<br>Endpoints"]
    n2["ui<br>≈ done"]
    n3["log"]
  end
  n4["review"]
  n0 --> n1
  n0 --> n2
  n0 --> n3
  n1 --> n4
  n2 --> n4
  n3 --> n4
  c0{{"✕ clash<br>src/api/handler.py"}}:::clash
  n1 -.- c0
  n3 -.- c0
  classDef clash stroke:#d1242f,stroke-width:2px,stroke-dasharray:5 3
`);
  });

  test("users' text stands only in labels, as entities", () => {
    const description = '"] --> x <b>`a`</b> %%{init}%% direction TB my_file.py';
    expect(mermaid(taskFile([{ id: "end", description, scope: ["a.ts"] }])).stdout).toContain(
      '\n  n0["end<br>#34;#93; --#62; x #60;b#62;#96;a#96;#60;/b#62; #37;#37;#123;init#125;#37;#37; direction#32;TB my_file.py"]\n',
    );
  });

  test("phases meet in one point", () => {
    expect(edges(mermaid(taskFile(phases(150, 50))).stdout)).toHaveLength(200);
  });

  test("a graph with more edges than Mermaid draws joins its waves instead", () => {
    const lanes = phases(150, 50).map((lane, index) => ({ ...lane, after: lane.after.toSpliced(index % 50, 1) }));
    const { stdout } = mermaid(taskFile(lanes));
    expect(edges(stdout)).toEqual(["  b0 --> b1", "  b1 --> b2"]);
    expect(stdout).toContain("There are too many waits to draw");
  });

  test("past 150 lanes it summarises, keeps the clash, and counts every lane once", () => {
    const { stdout } = mermaid(taskFile(phases(2000, 4, [1001, 1003])));
    expect(stdout).toContain("This is a summary of 2000 lanes");
    expect(stdout).toContain('n0["100 lanes<br>T0 … T99"]');
    const names = [...stdout.matchAll(/ n\d+\["([^<]+)/g)].map(([, name = ""]) => name);
    expect(names.filter((name) => name.startsWith("T"))).toEqual(["T1001", "T1003"]);
    expect(names.reduce((sum, name) => sum + (Number.parseInt(name, 10) || 1), 0)).toBe(2000);
    expect(names.length).toBeLessThan(30);
  });

  test("a long loop is folded around its next round", () => {
    const round = (k: number) =>
      `- [${k < 400 ? "x" : " "}] 2. **Refine** {#plan-a-step-2-${k}} — Refine.\n  - Loop: repeat until refined\n`;
    const rounds = Array.from({ length: 400 }, (_, index) => round(index + 1)).join("");
    const made = project({
      "notebook.md": `## Plan A: Loop [local]\n\n- [x] 1. **Draft** {#plan-a-step-1}\n${rounds}`,
    });
    const { stdout } = made.run(["plan", "status", "--mermaid"]);
    expect(stdout).toContain('n0["21 steps<br>1 … 2-20"]\n  subgraph b1["Rounds 21–41"]');
    expect(stdout).toContain('["2-400<br>Refine<br>▶ next"]');
  });

  test("a cycle, an unknown id and no lanes at all are drawn too", () => {
    const lanes = [
      { id: "a", scope: ["a.ts"], after: ["b", "gone"] },
      { id: "b", scope: ["b.ts"], after: ["a"] },
    ];
    expect(mermaid(taskFile(lanes)).stdout).toContain('2 errors in 2 lanes.")\n  n0["b"]\n  n1["a"]\n  n0 --> n1\n');
    expect(mermaid("task_text: Add login").stdout).toContain("✓ Ready: no lanes to check.");
  });
});

test("threads keep exactly the order of the plan, and none of their waits is implied", () => {
  const reach = (waits: number[][]) => {
    const all: Set<number>[] = [];
    for (const direct of waits) all.push(new Set(direct.flatMap((wait) => [wait, ...(all[wait] ?? [])])));
    return all;
  };
  fc.assert(
    fc.property(fc.array(fc.array(fc.nat(30)), { maxLength: 25 }), (seeds) => {
      const waits = seeds.map((seed, row) => (row > 0 ? seed.map((number) => number % row) : []));
      const threads = threadsOf(waits.map((after, row) => ({ id: String(row), after: after.map(String) })));
      const drawn = waits.map((_, row) => threads.filter(({ to }) => to.includes(row)).flatMap(({ from }) => from));
      const before = reach(waits);
      expect(reach(drawn)).toEqual(before);
      expect(drawn.flatMap((from) => from.filter((a) => from.some((b) => before[b]?.has(a))))).toEqual([]);
    }),
  );
});

test("lines on one track never touch", () => {
  const span = fc.tuple(fc.nat(30), fc.nat(10)).map(([first, length]): Span => [first, first + length]);
  fc.assert(
    fc.property(fc.array(span), (spans) => {
      const tracks = assignTracks(spans);
      const cells = spans.flatMap(([first, last], index) =>
        Array.from({ length: last - first + 1 }, (_, offset) => `${tracks[index]} ${first + offset}`),
      );
      expect(new Set(cells).size).toBe(cells.length);
    }),
  );
});
