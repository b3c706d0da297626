/** Bundles the CLI and the library with all that they import, so that an install has no dependencies. */

import { appendFileSync, readFileSync } from "node:fs";
import { build, type OutputOptions } from "rolldown";
import license from "rollup-plugin-license";

const NOTICES = "THIRD-PARTY-NOTICES.txt";
/** The MCP SDK ships these inside its own files, where the plugin cannot see them. */
const INSIDE_MCP_SDK = ["ajv", "ajv-formats", "content-type", "fast-deep-equal", "fast-uri", "json-schema-traverse"];

async function bundle(input: Record<string, string>, output: OutputOptions): Promise<void> {
  await build({
    input,
    platform: "node",
    // Pi lends its own packages to an extension.
    external: [/^@(earendil-works|mariozechner)\//],
    // The lock library's only use of it is a default, and it is slow to load.
    resolve: { alias: { "graceful-fs": "node:fs" } },
    // The page's style sheets are written into it.
    moduleTypes: { ".css": "text" },
    plugins: [license({ thirdParty: { output: `${output.dir}/${NOTICES}` } })],
    // A module that one command loads lazily may be one that another always needs.
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    output: { cleanDir: true, minify: true, ...output },
  });
}

await bundle({ index: "src/index.ts", extension: "src/hosts/pi/extension.ts" }, { dir: "dist/lib", format: "esm" });
await bundle(
  { heddle: "src/hosts/cli/main.ts" },
  {
    dir: "dist/cli",
    // CommonJS, because Node's ES module loader alone would use up most of the start-up budget.
    format: "cjs",
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-[hash].cjs",
    dynamicImportInCjs: false,
  },
);
for (const name of INSIDE_MCP_SDK) {
  const text = readFileSync(`node_modules/${name}/LICENSE`, "utf8");
  appendFileSync(`dist/cli/${NOTICES}`, `\n\n---\n\nName: ${name}\nLicense Text:\n===\n\n${text}`);
}
