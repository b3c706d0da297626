/** The one schema of a task file. `data/task.schema.json` is made from it, so its descriptions are what editors show. */

import * as v from "valibot";
import { closedObject, keyword } from "../io/schema.js";
import { AUTHORITIES } from "../plan/authority.js";
import { roles } from "./policy.json" with { type: "json" };
import type { PreviewInputs, Role } from "./task.js";

/** The longest delay that a timer can hold. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** An optional key. One with nothing after its colon counts as absent. */
function key<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.OptionalSchema<v.GenericSchema<unknown, NonNullable<v.InferOutput<Schema>> | undefined>, undefined> {
  return v.optional(
    v.pipe(
      v.nullable(schema),
      v.description(description),
      v.transform((value) => value ?? undefined),
    ),
  );
}

function count(least: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer("must be a whole number"), v.minValue(least, `must be at least ${least}`));
}

const text = v.pipe(v.string(), v.regex(/\S/, "must not be empty"));
const texts = v.array(text);

const id = v.pipe(
  v.union([
    v.pipe(
      v.string(),
      v.maxLength(200, "must not be longer than 200 characters"),
      v.regex(
        /^(?![/\\]|(?:.*[/\\])?\.\.(?:[/\\]|$))(?=.*\S).*$/,
        "must be a name on one line, not empty and not a path",
      ),
    ),
    // YAML reads 1.10 as 1.1, so only whole numbers are safe without quotes.
    v.pipe(v.number(), v.integer("must be in quotes")),
  ]),
  v.transform(String),
);
const ids = v.array(id);
const mode = keyword(["single_call", "fanout_n", "uncalibrated"]);

const payloadShape = closedObject({
  subtasks: key(
    v.array(
      closedObject({
        id,
        description: key(v.string(), "A short summary. With --adaptorch it is cleaned and sent."),
        depends_on: key(ids, "The subtasks that it waits for."),
      }),
    ),
    "The parts of the work. Each becomes a lane.",
  ),
  dependencies: key(v.array(closedObject({ from: id, to: id })), "`to` waits for `from`."),
});

const grant = closedObject({
  id,
  description: key(v.string(), "What the lane does. Default: its subtask's description."),
  scope: key(texts, "Patterns of what it may write, from the repository's root; `!` excludes. Default: anything."),
  reads: key(texts, "Patterns of what it reads."),
  after: key(ids, "The lanes, or groups of lanes, that it waits for."),
  role: key(keyword(Object.keys(roles) as Role[]), "Caps the authority, and sets the class of its evidence."),
  authority: key(keyword(AUTHORITIES), "The most that it may do."),
  skills: key(texts, "The skills that it may load."),
  mcp: key(texts, "The MCP servers that it may use."),
  hooks: key(texts, "Hooks beside the three that are always on."),
  acceptance: key(
    v.array(v.union([text, closedObject({ run: text })])),
    "What must hold when it is done: `{run: COMMAND}`, or a criterion to attest.",
  ),
  kind: key(text, "The packet kind, which picks an entry of `verifiers`."),
  evidence_output_path: key(text, "Its evidence file, from the repository's root."),
  batch: key(id, "Shared by lanes that are meant to run together. A clash among them is reported by itself."),
  alone: key(v.boolean(), "It runs beside no other lane, so its scope cannot clash."),
  done: key(v.boolean(), "It is finished already. That counts as attested, and it is not run again."),
});

const budgetCaps = closedObject({
  max_lanes: key(count(1), "The most lanes that run at once. Default: no cap."),
  max_dispatch_preview_calls: key(count(0), "The most calls that the preview makes to AdaptOrch."),
  wall_clock_ms: key(
    v.pipe(count(0), v.maxValue(LONGEST_WAIT_MS, `must be at most ${LONGEST_WAIT_MS}`)),
    "The longest that the preview waits for AdaptOrch.",
  ),
});

const loopConfig = closedObject({
  observed_cardinality_mode: key(mode, "How many AdaptOrch calls one dispatch makes. Default: uncalibrated."),
  dispatch_template: key(
    v.union([
      v.pipe(v.array(v.unknown()), v.minLength(1, "must not be empty")),
      count(1),
      closedObject({ n: count(1) }),
    ]),
    "For fanout_n: a list with an entry for each call, or their number.",
  ),
  observations: key(
    v.array(
      closedObject({
        cardinality_mode: key(mode, "The mode that the dispatch recorded."),
        run_ids: key(ids, "The runs that it produced."),
      }),
    ),
    "Records of earlier dispatches.",
  ),
});

const verifier = closedObject({
  allow_zero_artifacts: key(v.boolean(), "A run may leave no artifact."),
  no_evidence_on_success_is_contradiction: key(v.boolean(), "A success with no evidence is contradicted."),
  expected_min_actions: key(count(1), "The fewest actions that a trace must show."),
  content_check: key(text, "The name of your check of the artifacts."),
  trace_check: key(text, "The name of your check of the trace."),
});

export const TASK_SCHEMA: v.GenericSchema<unknown, PreviewInputs> = closedObject({
  $schema: key(v.string(), "For editors."),
  goal_id: key(id, "Names the folder of the evidence. Default: made from a hash of `task_text`."),
  task_text: v.pipe(text, v.description("What is to be done. It picks the domain, and is never sent anywhere.")),
  path_hints: key(texts, "Paths that the work is expected to change."),
  upstream_tags: key(texts, "Further words that help to pick the domain."),
  provider_profile: key(text, "The model provider. It is passed through to the result."),
  payload_shape: key(payloadShape, "The subtasks and their order."),
  lane_grants: key(v.array(grant), "What each lane may do, and how it is judged."),
  groups: key(v.record(v.string(), ids), "Names for lists of lanes. `after` may name one, to wait for all of it."),
  budget_caps: key(budgetCaps, "Limits."),
  loop_config: key(loopConfig, "What is known of how dispatches fan out."),
  verifiers: key(v.record(v.string(), verifier), "Your own verifier entries, by packet kind."),
  synthesis: key(
    closedObject({
      authorized: key(v.boolean(), "Whether an agent may write the synthesis. Default: it is merged locally."),
      allowed_tools: key(texts, "The tools that it may then use."),
    }),
    "Who merges the evidence.",
  ),
});
