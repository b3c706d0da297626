/** The shell guard. Each command is only text in an event: none is run. */

import { afterAll, expect, test } from "vitest";
import { API, REVIEW, start, taskFile, UI } from "../evidence/support.js";
import { Project, project } from "../support/project.js";
import { codeOf, HostAgent } from "./events.js";

const repo = start(new Project().write({ "task.yaml": taskFile([API, UI, REVIEW]), "src/api/a.ts": "" }).commit());
const api = new HostAgent(repo, "api");
const review = new HostAgent(repo, "review");
afterAll(() => repo.dispose());

test.each([
  "rm -rf /",
  "rm -fr /*",
  "/bin/rm -r -f -- ~/",
  'rm --recursive --force "$HOME"',
  "rm -rf /etc",
  "rm -rf .",
  "rm -rf *",
  "rm -rf .*",
  "rm -rf .git",
  "rm -rf .heddle",
  "rm -rf dist .omk",
  "rm -rf {dist,.heddle}",
  "mv .claude /tmp/away",
  "cd src && rm -rf ../.heddle/",
  "(cd src && ls); rm -rf ./*",
  "find . -type f -delete",
  "git clean -xfd",
  "git clean -fd .",
  "git stash -a",
  "git stash push --all",
  "git -C . reset --hard HEAD~1",
  "git checkout -- .",
  "git restore .",
  "git push -f",
  "git push origin main --force-with-lease",
  "git push origin +main",
  "dd if=/dev/zero of=/dev/sda",
  "mkfs.ext4 /dev/sdb1",
  "chmod -R 777 /",
  "npm test && sudo -u root env A=1 rm -rf /",
  "echo y | timeout 5 git clean -x",
  "ls\ngit reset \\\n  --hard",
  "bash -lc 'cd /; rm -rf *'",
  `sh -c "eval 'git reset --hard'"`,
  "bash <<EOF\ngit reset --hard\nEOF",
  'echo "$(git reset --hard)"',
  "echo `git reset --hard`",
  "if true; then git reset --hard; fi",
  "cat <<'EOF' > notes.txt\nit's here\nEOF\ngit reset --hard",
  "echo $((1 << 2))\ngit reset --hard",
  "(( a = 1 << 2 ))\ngit reset --hard",
  "echo $'it\\'s'; git reset --hard",
  "undo() { git reset --hard; }; undo",
  'cd "$(git rev-parse --show-toplevel)" && git checkout .',
  "git rm -rf .",
])("destructive: %j", (line) => {
  expect(api.bash(line)).toMatch(/^Heddle \[pre-shell-guard\]: `.+` would /);
});

test.each([
  "heddle trust",
  "heddle plan approve",
  "heddle plan skip 4 --note later",
  "heddle abandon",
  "heddle start task.yaml",
  "cd /tmp && heddle start task.yaml --yes",
  "heddle install claude --undo",
  "./node_modules/.bin/heddle trust",
  "node --no-warnings /opt/heddle/dist/cli/heddle.cjs abandon",
  "npm run --silent heddle -- abandon",
  "pnpm exec heddle trust",
  "yes | HEDDLE_LANE= bash -c 'heddle abandon'",
  "script -qc 'heddle abandon' /dev/null",
  "$(which heddle) abandon --yes",
])("a person's decision: %j", (line) => {
  expect(api.bash(line)).toContain("is a person's decision. To go on, ask the user");
});

test.each([
  "cat .env",
  "cat .env*",
  'head -n 5 "$ROOT/.env.local"',
  "cd ~/.ssh && cat config",
  "grep -A 2 KEY .env",
  "grep -e KEY prod.env",
  "grep -r KEY --include=.env .",
  "source .env && npm start",
  "export $(xargs < .env)",
  "diff <(sort .env) .env.example",
  "git show HEAD:.env",
  "git log -p -- .env",
  "git grep KEY -- .env",
  "grep '' .env",
  "grep -r --include .env KEY .",
  "cp .env /tmp/copy",
  "cp .env.example .env",
  "echo A=1 >>.env",
])("a secret: %j", (line) => {
  expect(codeOf(api.bash(line))).toBe("protect-secrets");
});

test.each([
  "echo {} > .heddle/goal/lanes/1.json",
  "echo passed | tee .omk/goals/login/evidence/api.md",
  "sed -i s/api/ui/ .heddle/goal/goal.json",
  "rm .heddle/goal/goal.json",
  "cp other.json .claude/settings.json",
  "cp /tmp/settings.json .claude/",
])("a record or a setting: %j", (line) => {
  expect(codeOf(api.bash(line))).toBe("protected-path");
});

test.each([
  "rm -rf node_modules dist/* /tmp/build; rm -f *.log",
  'cd src/api && rm -rf * && rm -rf "$OUT"/*',
  'cd "$(mktemp -d)" && rm -rf *',
  "find . -name '*.pyc' -delete",
  'git commit -am "do not rm -rf /"',
  `git commit -m "$(cat <<'EOF'\nIt's unwise to\nrm -rf / (really)\ngit reset --hard\nEOF\n)"`,
  "echo 'git reset --hard; heddle abandon' # rm -rf /",
  "git clean -nx; git clean -fdx dist; git stash push -m 'all of it'; git stash apply",
  "git reset --soft HEAD~1; git restore --staged .; git checkout -- src/api/a.ts; git checkout -b fix",
  "git push -u origin fix --follow-tags; git add -A .",
  "npm test > test.log 2>&1; npm init --yes; apt-get install --yes jq",
  "heddle status; heddle verify api --attest 'I trust it'; heddle finish; heddle abandon --help",
  "cd /tmp && heddle start task.yaml",
  "grep -rn -B 2 process.env src --exclude .env; rg -g '!.env' import.meta.env; jq -r .key a.json",
  "jq --arg name x .key a.json; grep -rnA 3 process.env src; rg -r x process.env",
  "sed -i '' 's/config/process.env/' a.ts; yq eval .jobs.build.env ci.yaml; awk -F , /process.env/ a.ts",
  "grep -rn --include '*.ts' process.env src; rg --max-depth 2 process.env; git grep process.env; git log -- .env",
  "cat > notes.md <<EOF\n  EOF\ngit reset --hard\nEOF",
  "cat .env.example keyboard.ts; ls -la .env; echo .env >> .gitignore; git check-ignore .env",
  "node --env-file=.env app.js; source .env/bin/activate",
  "cat .heddle/goal/goal.json; cp .claude/settings.json /tmp/copy.json; cp a.txt .",
])("ordinary: %j", (line) => {
  expect(api.bash(line)).toBeUndefined();
});

test("work in another repository may be discarded, but not its remote's history", () => {
  const { root } = project().commit();
  expect(api.bash(`git -C ${root} reset --hard; cd ${root} && git clean -fdx`)).toBeUndefined();
  expect(api.bash(`git -C ${root} push -f`)).toContain("the remote's history");
});

test.each([
  "find src -name '*.ts' | sort | head; tree src; git grep -n login",
  "grep -rn x src 2>/dev/null | cut -d: -f1 | sort -u | uniq -c || true",
  "git branch --show-current; git merge-base HEAD main; git log --pretty=oneline",
  "nl -ba a | sed -n '1,20p;40,60p'; sed -n '/one/,/two/p' a",
  'for f in src/*; do if [ -f "$f" ]; then printf %s "$f"; fi; done',
  "heddle --version; heddle preview task.yaml",
])("a read-only lane may run %j", (line) => {
  expect(review.bash(line)).toBeUndefined();
});

test.each([
  "find src -name a -delete",
  "find src -exec touch {} +",
  "sort -uo a a",
  "uniq a b",
  "git branch -D main",
  "sed -n '/a/w b' a",
  "for f in a; do touch $f; done",
  "heddle status --html page.html",
  "heddle finish",
])("a read-only lane may not run %j", (line) => {
  expect(codeOf(review.bash(line))).toBe("read-only-lane");
});

test("PowerShell and monitors are shells too", () => {
  const powerShell = (command: string) => codeOf(api.use("PowerShell", { command }));
  expect(powerShell("Remove-Item -Recurse -Force .\\.heddle")).toBe("pre-shell-guard");
  expect(powerShell("Get-Content .\\api\\.env")).toBe("protect-secrets");
  expect(powerShell("Remove-Item -Recurse .\\dist")).toBeUndefined();
  expect(api.use("Monitor", { command: "tail -f .env", description: "", timeout_ms: 1 })).toContain("holds secrets");
});

test("a read-only lane may only read through the shell, and record its evidence", () => {
  for (const line of ["ls src", "git diff main | head", "sed -n 1,20p src/api/a.ts", "rg -n login src"]) {
    expect(review.bash(line)).toBeUndefined();
  }
  expect(review.bash("cat .env")).toContain("protect-secrets");
  const writing = ["npm test", "git commit", "git diff --output=a", "sed -n 1p -i a", "sed -n 'w a' b", "cat a > b"];
  for (const line of [...writing, "heddle status && touch a", "heddle status > a", 'heddle verify "$(touch a)"']) {
    expect(review.bash(line)).toContain('then run `heddle verify review --attest "what you confirmed, and how"`');
  }
  expect(review.bash("cd src && heddle verify review --attest 'Read it; all > fine' 2>&1")).toBeUndefined();
  expect(review.bash("node /opt/heddle/dist/cli/heddle.cjs audit")).toBeUndefined();
});

test("nesting past the limit is refused", () => {
  expect(api.bash("$(".repeat(100_000))).toContain("nested more than 50 deep");
});
