import { symlinkSync, utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { codes, type Project } from "../support/project.js";
import { API, EVIDENCE, REVIEW, repository, start, started, states, UI } from "./support.js";

describe("verify", () => {
  test.each([
    ["node -e 'console.log(\"all passed\"), process.exit(3)'", "FAILURE_REPORTED", "retry_same_topology", 3],
    ["no-such-program", "RUN_FETCH_FAILED", "escalate", null],
  ])("%s is no pass, whatever is attested", (run, reason_code, disposition, exit_status) => {
    const repo = started([{ ...API, acceptance: [{ run }] }]);
    const result = repo.json(["verify", "api", "--attest", "trust me"]);
    expect(result).toMatchObject({ exit: 1, reason_code, disposition, checks: [{ result: "failed", exit_status }] });
    expect(states(repo)).toBe("api failed");
  });

  test("a time limit or a missing file is no pass", () => {
    const repo = started([
      { ...API, acceptance: [{ run: "sleep 30" }] },
      { ...UI, acceptance: ["`out.json` parses as JSON"] },
    ]);
    expect(repo.json(["verify", "api", "--timeout", "0.1"]).reason_code).toBe("RUN_NOT_TERMINAL");
    expect(repo.json(["verify", "ui"]).reason_code).toBe("CONTENT_CHECK_FAILED");
  });

  test("the evidence holds the command, its status, its last output without secrets, and a fingerprint", () => {
    const token = `ghp_${"a1B2".repeat(9)}`;
    const repo = started([{ ...API, acceptance: [{ run: "noisy" }] }]);
    repo.tool("noisy", `console.log("first\\n" + "line\\n".repeat(99) + "FAILED ${token}\\n\`\`\`")`);
    expect(repo.write({ "src/api/a.ts": "new" }).json(["verify", "api"])).toMatchObject({ exit: 0, basis: "checked" });
    const evidence = repo.read(`${EVIDENCE}/api.md`);
    expect(evidence).toContain("`noisy` succeeds: passed, exit status 0\n\n````text\nline\n");
    expect(evidence).toContain(`- \`src/api/a.ts\` ${repo.git("hash-object", "src/api/a.ts")}`);
    expect(evidence).toContain("FAILED");
    expect(evidence + repo.read(".heddle/goal/lanes/1.json")).not.toMatch(new RegExp(`${token}|first`));
  });

  test.each([[["Errors are readable", { run: "true" }]], [[]], [["`absent.txt` is not empty if present"]]])(
    "%j needs an attestation",
    (acceptance) => {
      const repo = started([{ ...API, acceptance }]);
      const result = repo.json(["verify", "api"]);
      expect(result).toMatchObject({
        exit: 1,
        reason_code: "EVIDENCE_EMPTY",
        next: expect.stringContaining("--attest"),
      });
      expect(repo.json(["verify", "api", "--attest", " "]).exit).toBe(2);
      expect(repo.json(["verify", "api", "--attest", "I looked"]).exit).toBe(0);
      expect(repo.run(["status"]).stdout).toContain("api  passed (attested)");
    },
  );

  test("a waiting lane runs nothing, and one pass frees it for good", () => {
    const repo = started([
      { ...API, acceptance: ["`src/api/a.ts` exists"] },
      { ...UI, after: ["api"], acceptance: [{ run: "touch ran.log" }] },
    ]);
    expect(repo.json(["verify", "ui"])).toMatchObject({ exit: 1, diagnostics: [{ code: "lane-waiting" }] });
    expect(repo.has("ran.log")).toBe(false);
    repo.run(["verify", "api"]);
    repo.remove("src/api/a.ts").run(["verify", "api"]);
    expect(states(repo)).toBe("api failed, ui ready");
    expect(repo.json(["verify", "apo"])).toMatchObject({ exit: 2, diagnostics: [{ hint: 'did you mean "api"?' }] });
  });

  test("a lane's own evidence file is no change", () => {
    const repo = started([{ ...API, scope: ["**"], evidence_output_path: "notes/api.md" }]);
    repo.run(["verify", "api"]);
    expect(repo.read("notes/api.md")).toContain("# Evidence: api");
    expect(repo.json(["finish"]).exit).toBe(0);
  });
});

describe("staleness", () => {
  function verifyAll(repo: Project): Project {
    for (const lane of ["api", "ui", "review"]) repo.run(["verify", lane, "--attest", "seen"]);
    return repo;
  }

  test("follows what a lane writes, reads and waits for, and ends when the content is back", () => {
    const repo = verifyAll(started());
    repo.write({ "README.md": "x", "src/api/gen/x.ts": "", "src/api/debug.log": "" });
    expect(states(repo)).toBe("api passed, ui passed, review passed");
    expect(repo.write({ "src/api/new.ts": "" }).json(["status"]).lanes).toMatchObject([
      { state: "stale", reasons: ["src/api/new.ts changed after its checks"] },
      { state: "passed" },
      { state: "stale", reasons: ['the files that it takes from "api" changed after its checks'] },
    ]);
    expect(states(repo.remove("src/api/new.ts").remove("shared.txt"))).toBe("api passed, ui stale, review stale");
    expect(states(repo.write({ "shared.txt": "shared\n" }))).toBe("api passed, ui passed, review passed");
  });

  test("is not caused by staging or committing, whatever the line endings and names", () => {
    const repo = started([API, UI, REVIEW], { ".gitattributes": "*.ts text\n" });
    repo.write({ "src/api/a.ts": "crlf\r\n", 'src/api/é "x"\n*.ts': "odd", "src/api/__proto__": "" }).remove("src/ui");
    symlinkSync("nowhere", repo.path("src/api/link"));
    verifyAll(repo).git("add", "-A");
    expect(states(repo)).toBe("api passed, ui passed, review passed");
    expect(states(repo.commit())).toBe("api passed, ui passed, review passed");
    expect(repo.git("ls-files", ".heddle", ".omk")).toBe("");
    symlinkSync("elsewhere", repo.remove("src/api/link").path("src/api/link"));
    expect(states(repo)).toBe("api stale, ui passed, review stale");
  });

  test("sees an edit that keeps size and mtime", () => {
    const repo = repository([API]);
    const age = (): void => utimesSync(repo.path("src/api/a.ts"), 1e9, 1e9);
    repo.git("config", "core.trustctime", "false");
    age();
    start(repo.commit()).run(["verify", "api"]);
    repo.write({ "src/api/a.ts": "eno\n" });
    age();
    expect(states(repo)).toBe("api stale");
  });

  test("sees a file that git was told not to watch, and an ignored one that a check names", () => {
    const repo = repository([API, { ...UI, acceptance: ["`out.log` is not empty"] }]).write({ "out.log": "x" });
    repo.git("update-index", "--assume-unchanged", "src/api/a.ts");
    expect(states(verifyAll(start(repo)))).toBe("api passed, ui passed");
    expect(states(repo.write({ "src/api/a.ts": "new", "out.log": "" }))).toBe("api stale, ui stale");
  });

  test("a change while the checks ran is no pass", () => {
    const repo = started([{ ...API, acceptance: [{ run: "touch src/api/late.ts" }] }]);
    const result = repo.json(["verify", "api"]);
    expect([codes(result), result.reasons]).toEqual([
      ["stale-evidence"],
      ["src/api/late.ts changed while its checks ran"],
    ]);
    expect(states(repo.remove("src/api/late.ts"))).toBe("api stale");
  });

  test("a planner or a ticked task ahead of two lanes does not tie them together", () => {
    const after = ["plan", "old"];
    const repo = started([
      { id: "plan", role: "planner" },
      { id: "old", done: true },
      { ...API, after },
      { ...UI, after },
    ]);
    for (const lane of ["plan", "api"]) repo.run(["verify", lane, "--attest", "seen"]);
    expect(states(repo.write({ "src/ui/u.ts": "new" }))).toBe("plan passed, old passed, api passed, ui ready");
  });

  test("a lane with no scope does not tie the lanes behind it together", () => {
    const after = ["setup"];
    const lanes = [
      { ...API, after },
      { ...UI, after },
    ];
    const attested = started([{ id: "setup" }, ...lanes]);
    const checked = started([{ id: "setup", acceptance: [{ run: "true" }] }, ...lanes]);
    for (const repo of [attested, checked]) {
      for (const lane of ["setup", "api"]) repo.run(["verify", lane, "--attest", "seen"]);
      repo.write({ "src/ui/u.ts": "new" });
    }
    expect(states(attested)).toBe("setup passed, api passed, ui ready");
    expect(states(checked)).toBe("setup stale, api passed, ui ready");
    expect(states(attested.write({ "README.md": "new" }))).toBe("setup stale, api stale, ui ready");
  });

  test("one command verifies every stale lane, and takes no attestation away", () => {
    const repo = verifyAll(started([API, { ...UI, acceptance: ["`shared.txt` exists"] }, REVIEW]));
    expect(repo.run(["verify", "--stale"])).toMatchObject({ status: 0, stdout: "No lane is stale.\n" });
    repo.write({ "src/api/a.ts": "new" });
    expect(repo.json(["status"]).next).toContain("`heddle verify --stale --attest");
    const unattested = repo.json(["verify", "--stale"]);
    expect(unattested).toMatchObject({ exit: 1, lanes: [{ lane: "api" }], diagnostics: [{ lanes: ["review"] }] });
    expect(states(repo)).toBe("api passed, ui passed, review stale");
    expect(repo.remove("shared.txt").json(["verify", "--stale", "--attest", "seen"]).exit).toBe(1);
    expect(states(repo)).toBe("api passed, ui failed, review passed");
    for (const args of [[], ["api", "--stale"]]) expect(codes(repo.json(["verify", ...args]))).toEqual(["bad-option"]);
  });

  test.each(["core.autocrlf", "text=auto"])("a file committed with CRLF keeps them under %s", (rule) => {
    const repo = repository([API], { "README.md": "a\r\n", "src/api/a.ts": "a\r\n", "src/api/lf.ts": "a\n" });
    if (rule === "text=auto") repo.write({ ".git/info/attributes": "* text=auto\n" });
    else repo.git("config", rule, "true");
    start(repo).write({ "README.md": "a\r\n", "src/api/a.ts": "b\r\n", "src/api/lf.ts": "b\r\n" });
    expect(repo.json(["audit"]).violations).toEqual([]);
    repo.run(["verify", "api"]);
    expect(states(repo.commit())).toBe("api passed");
  });

  test("a tester that names no file vouches for them all", () => {
    const repo = started([{ id: "test", authority: "read-only", acceptance: [{ run: "true" }] }]);
    repo.run(["verify", "test"]);
    expect(states(repo.write({ "README.md": "new" }))).toBe("test stale");
  });
});
