import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { CORPUS, HAS_CORPUS, type Project, project } from "../support/project.js";
import { CHROMIUM, launch } from "./browser.js";
import { CLASH, NOTEBOOK, phases, taskFile } from "./plans.js";

const PHONE = { viewport: { width: 360, height: 740 } };

describe.skipIf(!CHROMIUM)("the page, in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());

  /** Fails the test if the page logs anything or asks for anything but itself. */
  async function open(made: Project, command: string[], options: BrowserContextOptions = {}) {
    made.run([...command, "--html", "page.html"]);
    const url = pathToFileURL(made.path("page.html")).href;
    const page = await browser.newPage({ ...options, offline: true });
    onTestFinished(() => page.close());
    const events: string[] = [];
    page.on("request", (request) => events.push(request.url())).on("console", (line) => events.push(line.text()));
    await page.goto(url);
    expect(events).toEqual([url]);
    return page;
  }

  const preview = (task: string, options?: BrowserContextOptions) =>
    open(project({ "task.yaml": task }), ["preview", "task.yaml"], options);
  const texts = async (page: Page, selector: string) =>
    (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
  const boxes = (page: Page, selector: string) =>
    page.locator(selector).evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));

  /** The names of the rows that the stubs touch. */
  async function touched(page: Page, stubs: string) {
    const [names, rows] = [await texts(page, ".row b"), await boxes(page, ".row")];
    return (await boxes(page, stubs)).map((stub) =>
      names.find((_, index) => {
        const { top, bottom, left, right } = rows[index];
        const gap = Math.min(Math.abs(left - stub.right), Math.abs(right - stub.left));
        return top <= stub.top && stub.bottom <= bottom && gap < 1;
      }),
    );
  }

  async function expectToFit(page: Page) {
    expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBe(0);
    const rows = await boxes(page, ".row");
    expect(rows.filter(({ top, width }, index) => top < rows[index - 1]?.bottom || width < 160)).toEqual([]);
  }

  test("shows the verdict, the waves, the waits, and the clash between its lanes", async () => {
    const page = await preview(CLASH);
    expect(await texts(page, "h1")).toEqual(["✕ Not ready: 1 clash in 5 lanes."]);
    expect(await texts(page, "section")).toEqual([
      "Wave 1 db db/**",
      "Wave 2 together api Endpoints ✕ src/api/handler.py ui ui/** ≈ done log ✕ src/api/handler.py",
      "Wave 3 review writes nothing",
    ]);
    // The lines follow the rows when one of them grows.
    await page.click("#row-1");
    expect(await touched(page, "#thread-0 :is(.out, .in)")).toEqual(["db", "api", "ui", "log"]);
    expect(await touched(page, "#thread-1 :is(.out, .in)")).toEqual(["api", "ui", "log", "review"]);
    expect(await touched(page, ".clash :is(.out, .in)")).toEqual(["api", "log"]);
  });

  test("the keyboard leads from a clash to a lane's scope, checks and source line", async () => {
    const page = await preview(CLASH);
    expect(await page.locator("dl:visible").count()).toBe(0);
    for (const key of ["Tab", "Enter", "Enter"]) await page.keyboard.press(key);
    expect(await texts(page, "dl:visible dd")).toEqual([
      "src/api/*.py",
      "`pytest` succeeds",
      "It reads well",
      "db",
      'lanes "api" and "log" run together and may both write src/api/handler.py log',
      "task.yaml:4",
      CLASH.split("\n")[3]?.trim(),
    ]);
    for (const key of ["Tab", "Tab", "Tab"]) await page.keyboard.press(key);
    expect(await texts(page, ":focus b")).toEqual(["ui"]);
    expect(await page.evaluate("getComputedStyle(document.activeElement).outlineStyle")).toBe("solid");
  });

  test("users' text stays text, and the page may run no script", async () => {
    const text = `</title></style><img src=x><script>document.title="ran"</script> &amp; "it's"`;
    const page = await preview(taskFile([{ id: "a", description: text, scope: ["<b>.ts"], acceptance: [text] }], text));
    expect(await page.title()).toBe(`${text} · Heddle`);
    expect(await texts(page, ".title, .aside")).toEqual([text, "<b>.ts"]);
    expect(await page.locator("img, script").count()).toBe(0);
    await expect(page.addScriptTag({ content: "document.title = 'ran'" })).rejects.toThrow(/Content Security Policy/);
  });

  test.each(["light", "dark"] as const)("its text has a contrast of 4.5 in %s", async (colorScheme) => {
    const page = await preview(CLASH, { colorScheme });
    const luminance = async (name: string) => {
      const colour = await page.locator("h1").evaluate((element, value) => {
        element.style.color = value;
        return getComputedStyle(element).color;
      }, `var(--${name})`);
      const [r = 0, g = 0, b = 0] = (colour.match(/\d+/g) ?? []).map((part) => ((+part / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    expect((await luminance("paper")) > 0.5).toBe(colorScheme === "light");
    for (const ground of ["paper", "card", "band"]) {
      for (const ink of ["ink", "faint", "accent", "good", "warn", "bad"]) {
        const ratio = (await luminance(ink)) / (await luminance(ground));
        expect(Math.max(ratio, 1 / ratio), `${ink} on ${ground}`).toBeGreaterThan(4.5);
      }
    }
  });

  test("a row shows the end of a long path, and a description as it was typed", async () => {
    const scope = ["packages/service/src/http/handlers/login.ts", "b.ts"];
    const page = await preview(taskFile([{ id: "a", description: "Call `login()` once", scope }]));
    expect(await texts(page, ".title, .aside")).toEqual(["Call `login()` once", "…/src/http/handlers/login.ts +1"]);
  });

  test("a lane with many clashes counts the last ones, and a clash across waves is explained", async () => {
    const others = [0, 1, 2, 3, 4, 5].map((n) => ({ id: `n${n}`, scope: [`${n}.ts`], after: n > 4 ? ["n4"] : [] }));
    const page = await preview(taskFile([{ id: "all", scope: ["*.ts"] }, ...others]));
    expect(await texts(page, "#row-0")).toEqual(["all ✕ 0.ts ✕ 1.ts ✕ 2.ts ✕ 3.ts and 2 more"]);
    expect(await page.locator(".finding:visible").count()).toBe(3);
    expect((await texts(page, ".caption"))[0]).toContain("Lanes in different waves still clash");
  });

  test("150 lanes and a very long name fit a phone", async () => {
    const lanes = [...phases(149, 5, [70, 72]), { id: "x".repeat(60), scope: [`${"deep".repeat(50)}.ts`] }];
    const page = await preview(taskFile(lanes), PHONE);
    await page.click("#row-5");
    expect(await page.locator(".row").count()).toBe(150);
    await expectToFit(page);
  });

  test("a goal shows where each lane stands, and its evidence", async () => {
    const lanes = [
      { id: "a", scope: ["a.txt"], acceptance: ["`a.txt` exists"] },
      { id: "b", scope: ["b.txt"], acceptance: [{ run: "broken" }] },
      { id: "c", scope: ["c.txt"], acceptance: ["It reads well"] },
      { id: "d", scope: ["d.txt"], after: ["a", "b"], acceptance: ["`d.txt` exists"] },
    ];
    const made = project({ "task.json": taskFile(lanes) }).commit();
    made.tool("broken", "console.log('2 tests fail'); process.exit(1)").run(["start", "task.json"]);
    made.write({ "a.txt": "a", "b.txt": "b", "c.txt": "c" });
    for (const call of [["a"], ["b"], ["c", "--attest", "I read it"]]) made.run(["verify", ...call]);
    const page = await open(made, ["status"]);
    expect(await texts(page, "h1")).toEqual(["✕ Running: 2 of 4 lanes passed (1 checked, 1 attested, 1 failed)."]);
    expect(await texts(page, ".state")).toEqual(["✓ checked", "✕ failed", "≈ attested", "○ waiting"]);
    for (const row of ["#row-1", "#row-2"]) await page.click(row);
    expect(await texts(page, "dd:visible")).toEqual(expect.arrayContaining(["2 tests fail", "I read it"]));
    expect(made.run(["status", "--mermaid"]).stdout).toContain('n1["b<br>✕ failed"]');
  });

  test("a Loom plan shows its loop rounds and evidence", async () => {
    const made = project({ "notebook.md": NOTEBOOK, "draft.json": '{"a": 1}' });
    made.run(["plan", "done"]);
    made.run(["plan", "done", "--again", "--note", "The first part is refined"]);
    const page = await open(made, ["plan", "status"]);
    expect(await texts(page, "h1")).toEqual(["▶ Not finished: 2 of 4 steps (1 checked, 1 attested)."]);
    expect(await texts(page, "section")).toEqual([
      "Step 1 1 Draft draft.json ✓ checked",
      expect.stringMatching(/^Round 1 2-1 Refine.* ≈ attested$/),
      "Round 2 2-2 Refine ▶ next",
      "Step 3 3 Report report.md ○ pending",
    ]);
    await page.click("#row-1");
    expect((await texts(page, "dl:visible"))[0]).toMatch(/Evidence attested [\dT:-]+Z: .*The first part is refined/);
    expect(made.run(["plan", "status", "--mermaid"]).stdout).toContain('subgraph b2["Round 2"]');
  });

  test.skipIf(!HAS_CORPUS)("each real plan fits a phone, with every clash drawn", async () => {
    for (const name of readdirSync(join(CORPUS, "plans")).filter((file) => file.includes(".tasks."))) {
      const made = project().copy(join(CORPUS, "plans", name), name);
      const clashes = made.json(["preview", name]).diagnostics.filter(({ code }) => code === "write-overlap");
      const page = await open(made, ["preview", name], PHONE);
      expect(await page.locator(".clash").count(), name).toBe(
        new Set(clashes.map(({ lanes }) => lanes.toSorted().join())).size,
      );
      await expectToFit(page);
    }
  });
});
