import { describe, expect, test } from "vitest";
import { preview } from "./support.js";

async function scopeOf(prose: string, files?: Record<string, string>) {
  const [lane] = (await preview(`- [ ] T001 ${prose}\n`, files)).lanes;
  return lane?.runs_alone ? "" : lane?.scope.join(" ");
}

describe("paths in prose", () => {
  test.each([
    ["Create the model in src/user.py.", "src/user.py"],
    ["Create **src/a.ts** and `src/b.ts`, then update .gitignore", "src/a.ts src/b.ts .gitignore"],
    ["Add the page in app/(shop)/[id]/page.tsx", "app/(shop)/[id]/page.tsx"],
    ["Add a case in tests/test_a.py::test_empty (see [notes](docs/notes.md))", "tests/test_a.py"],
    ["Add the handler (src/a.go:12)", "src/a.go"],
    ["Add a view in `Sources/My App/Home.swift`", "Sources/My App/Home.swift"],
    ["Add the class in src\\Core\\Loader.cs", "src/Core/Loader.cs"],
    ["Add the class in C:\\work\\shop\\src\\Cart.cs", "src/Cart.cs"],
    ["Add the client in /Users/me/code/shop/src/client.py", "src/client.py"],
    ["Add a migration in db/<timestamp>_users.sql", "db/*_users.sql"],
    ["Create a.py and b.py in src/models/", "src/models/a.py src/models/b.py"],
    ["Create src/models/ with a.py, b.py", "src/models/a.py src/models/b.py"],
    ["Update the Makefile and the README", "Makefile README.md"],
    ["在src/服务/user.py中添加登录，参考docs/auth.md", "src/服务/user.py"],
    ["src/a.ts にログインを追加", "src/a.ts"],
    ["Crear el modelo en src/año.py según docs/guía.md", "src/año.py"],
    [
      "Build it\n  - **Files**: `src/a.ts`, `src/b.ts` (reference only)\n  - **AC**: `pytest tests/a.py` passes",
      "src/a.ts",
    ],
    ["Build it\n  - Files:\n    - src/a.ts\n    - src/b.ts", "src/a.ts src/b.ts"],
    ["Serve GET /api/users/:id and /openapi.json and/or https://example.com/a.js", ""],
    ["Install Node.js 20.1, @types/node, github.com/spf13/cobra and Next.js for CI/CD", ""],
    ["Call `res.json()` and console.log with process.env.PORT, e.g. for client/server logs", ""],
    ["Write to ../other/a.ts, ~/.config/a.toml and /etc/a.conf", ""],
    ["Run `pytest tests/test_a.py` and review src/a.py", ""],
    ["Implement the schema from src/types.ts in src/db.ts per data-model.md", "src/db.ts"],
    ["Add tests for src/a.py in tests/test_a.py", "tests/test_a.py"],
    ["Unit test for the service (src/a.py) in tests/test_a.py", "tests/test_a.py"],
    ["Log errors to errors.txt in src/log.py", "src/log.py"],
    ["Update src/a.ts to use the helper in src/lib.ts", "src/a.ts"],
    ["Add config.yaml parsing in src/config.go", "src/config.go"],
    ["Test that `from: x` is matched by all patterns in tests/a.test.ts", "tests/a.test.ts"],
    ["Remove the flag from src/cli.ts; do not modify src/core.ts", "src/cli.ts"],
    ["Create .gitignore with dist/ and .env", ".gitignore"],
    ["Take the limit from\n  src/limits.ts and add it in\n  src/gate.ts", "src/gate.ts"],
    ["Run `node\n  scripts/seed.js` twice", ""],
    ["Add the scene in Game/Levels/Cave.level", "Game/Levels/Cave.level"],
    [
      "Create NOTICE.md (names, see docs/a.md) and AUTHORS.md; fix the link in docs/b.md",
      "NOTICE.md AUTHORS.md docs/b.md",
    ],
    ["Update the root README.md and web/README.md", "README.md web/README.md"],
    ["Add starter files, including a.toml and b.toml, then fix src/c.ts", "a.toml b.toml src/c.ts"],
    ["Wire src/cart.ts into src/app.ts", "src/app.ts"],
    ["Move src/cart.ts to src/shop/cart.ts", "src/cart.ts src/shop/cart.ts"],
    ["Point src/menu.ts at src/routes.ts", "src/menu.ts"],
    ["Extend and run tests/cart.test.ts", "tests/cart.test.ts"],
    ["Check and quietly repair the retry in src/net.ts for slow links", "src/net.ts"],
    ["Call scripts/verify.sh from the job in .github/workflows/ci.yml", ".github/workflows/ci.yml"],
    ["Настроить линтер в setup.cfg и создать tests/conftest.py", "setup.cfg tests/conftest.py"],
    ["Auditar los permisos en src/roles.py", ""],
    ["在 quickstart.md 中补充安装步骤", "quickstart.md"],
    ["Update [docs/a.md](../../docs/a.md) intro/§2", "docs/a.md"],
    ["Add /home/me/code/shop/core/src/A.java and /home/me/code/shop/ui/src/B.java", "core/src/A.java ui/src/B.java"],
    [
      "Lay it out\n  ```\n  shop/\n  ├── core/\n  │   ├── a.py  # b.py later\n  │   └── data/\n  └── Makefile\n  ```",
      "core/a.py core/data/ Makefile",
    ],
    ["In plan.md, fill in what changed", "plan.md"],
    ["In plan.md, check the dates", ""],
    ["Link the new guide from docs/index.md", "docs/index.md"],
    ["Diagnose the slow start in src/boot.ts", ""],
    ["Add tsconfig.json (the compiler emits its files to out/)", "tsconfig.json"],
    ["Parse dates with a library: `luxon.js`", ""],
    ["Update app.json to load a worker script (`sync.js`)", "app.json sync.js"],
    ["Create a `locales` directory", "locales/"],
    ["Add src/tax.py\n  - Review files: src/cart.py, src/price.py", "src/tax.py"],
    ["Create src/{cart,tax}.ts, {,}/home/ and {a/../..,b}/c.ts", "src/{cart,tax}.ts"],
    ["Audit the settings\n  - src/a.py\n  - Write the findings to docs/audit.md", "docs/audit.md"],
  ])("%j writes %j", async (prose, scope) => {
    expect(await scopeOf(prose)).toBe(scope);
  });

  test("the repository places a bare name, unless it has several", async () => {
    const files = { "src/auth/login.ts": "", "a/util.ts": "", "b/util.ts": "" };
    expect(await scopeOf("Update login.ts", files)).toBe("src/auth/login.ts");
    expect(await scopeOf("Update util.ts", files)).toBe("**/util.ts");
  });

  test("a short and a full name of one file clash, and each points at its words", async () => {
    const { lanes, clashes } = await preview("- [ ] T1 [P] Create src/user.py\n- [ ] T2 [P] Update `user.py`\n");
    expect(clashes).toMatchObject([{ lanes: ["T1", "T2"], witness: "src/user.py" }]);
    expect(lanes[1]?.scope_sources).toEqual([
      { path: "src/user.py", words: "user.py", location: { file: "plan", line: 2, column: 22 } },
    ]);
  });

  test.each([
    ["the same file", "- [ ] T1 [P] Test sums in tests/a.py\n- [ ] T2 [P] Test rounding (same file)"],
    ["a heading", "### Cases in `tests/a.py`\n- [ ] T1 [P] Test sums\n- [ ] T2 [P] Test rounding"],
    ["a field", "### Cases\n**File**: tests/a.py\n\n- [ ] T1 [P] Test sums\n- [ ] T2 [P] Test rounding"],
  ])("a file that is only implied by %s clashes", async (_, plan) => {
    const { clashes } = await preview(`${plan}\n- [ ] T3 [P] Run the tests`);
    expect(clashes).toMatchObject([{ lanes: ["T1", "T2"], witness: "tests/a.py" }]);
  });

  test("a name that every folder has is not placed in another task's folder", async () => {
    const { ok } = await preview(
      "- [ ] T1 [P] Create src/db/__init__.py\n- [ ] T2 [P] Export the views in __init__.py",
    );
    expect(ok).toBe(true);
  });

  test("a shared folder is no clash: its task runs alone", async () => {
    const plan =
      "- [ ] T1 [P] Create the structure in src/\n- [ ] T2 [P] Create src/a.ts\n- [ ] T3 [P] Add guides in docs/\n";
    const { waves, lanes, diagnostics } = await preview(plan);
    expect(waves).toEqual([["T1"], ["T2", "T3"]]);
    expect(lanes.map(({ scope }) => scope)).toEqual([["src/"], ["src/a.ts"], ["docs/"]]);
    expect(diagnostics).toMatchObject([{ code: "shared-folder", lanes: ["T1"] }]);
  });

  test("a task keeps a shared folder beside its files, and a shared file still clashes", async () => {
    const plan = "- [ ] T1 [P] Add handlers in src/ and update NEWS.md\n- [ ] T2 [P] Create src/a.ts";
    const { waves, lanes } = await preview(plan);
    expect([waves, lanes[0]?.scope]).toEqual([
      [["T1"], ["T2"]],
      ["src/", "NEWS.md"],
    ]);
    const { clashes } = await preview(`${plan} and update NEWS.md`);
    expect(clashes).toMatchObject([{ lanes: ["T1", "T2"], witness: "NEWS.md" }]);
  });

  test("tasks with no path may write, run alone, and are all in one warning", async () => {
    const tasks = [1, 2, 3, 4, 5].map((id) => `- [ ] T${id} [P] Review the code\n`).join("");
    const { waves, lanes, diagnostics } = await preview(`# Tasks: Review and audit the code\n${tasks}`);
    expect(waves).toHaveLength(5);
    expect(lanes[0]).toMatchObject({ authority: "write-scoped", scope: ["**"] });
    expect(diagnostics.map(({ message }) => message)).toEqual([
      "5 tasks name no path to write, so each runs alone: T1, T2, T3, T4, T5",
    ]);
  });
});
