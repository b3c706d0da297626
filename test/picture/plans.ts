/** Plans for the picture's tests. */

export function taskFile(lanes: object[], title = "Add login") {
  return JSON.stringify({ goal_id: "login", task_text: title, lane_grants: lanes }, null, 1);
}

export const CLASH = `task_text: Add login
lane_grants:
  - { id: db, scope: ["db/**"] }
  - { id: api, description: Endpoints, after: [db], scope: ["src/api/*.py"], acceptance: [{ run: pytest }, It reads well] }
  - { id: ui, after: [db], scope: ["ui/**"], done: true }
  - { id: log, after: [db], scope: ["src/*/handler.py"] }
  - { id: review, role: reviewer, after: [db, api, ui, log] }
`;

/** Each lane waits for every lane of the phase before it. Those in `clashing` write one file. */
export function phases(count: number, width: number, clashing: number[] = []) {
  return Array.from({ length: count }, (_, index) => {
    const start = index - (index % width) - width;
    return {
      id: `T${index}`,
      description: `Write part ${index} of the service, with its tests and the page that explains it`,
      scope: [clashing.includes(index) ? "src/shared.ts" : `src/part${index}.ts`],
      after: start < 0 ? [] : Array.from({ length: width }, (_, offset) => `T${start + offset}`),
    };
  });
}

export const NOTEBOOK = `## Plan A: Count reads [local]

### Steps

- [ ] 1. **Draft** {#plan-a-step-1} — Write the draft.
  - Verification: \`draft.json\` parses as JSON
- [ ] 2. **Refine** {#plan-a-step-2} — Refine one part.
  - Loop: repeat until every part is refined
  - Verification: The part reads well
- [ ] 3. **Report** {#plan-a-step-3} — Write the report.
  - Verification: \`report.md\` is not empty
`;
