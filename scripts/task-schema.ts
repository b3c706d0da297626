/** Prints the task file's JSON Schema: `npx tsx scripts/task-schema.ts > data/task.schema.json`. */

import { toJsonSchema } from "@valibot/to-json-schema";
import { jsonText } from "../src/io/write.js";
import { TASK_SCHEMA } from "../src/tasks/schema.js";

const schema = toJsonSchema(TASK_SCHEMA, {
  typeMode: "input",
  // Editors name an unknown key only for `false`, not for its equivalent `{ not: {} }`.
  overrideSchema: ({ jsonSchema }) =>
    typeof jsonSchema.additionalProperties === "object" && "not" in jsonSchema.additionalProperties
      ? { ...jsonSchema, additionalProperties: false }
      : undefined,
});

process.stdout.write(jsonText({ title: "Heddle task file", ...schema }));
