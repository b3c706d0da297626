import { existsSync } from "node:fs";
import { defineConfig } from "rolldown";

export default defineConfig([
  {
    // CommonJS, because Node's ES module loader alone would use up most of the start-up budget.
    input: { heddle: "src/hosts/cli/main.ts" },
    platform: "node",
    // The page's style sheets are written into it.
    moduleTypes: { ".css": "text" },
    output: {
      dir: "dist/cli",
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      dynamicImportInCjs: false,
      cleanDir: true,
      minify: true,
    },
  },
  {
    input: {
      index: "src/index.ts",
      ...(existsSync("src/hosts/pi/extension.ts") && { extension: "src/hosts/pi/extension.ts" }),
    },
    platform: "node",
    external: [/^@(earendil-works|mariozechner)\//],
    output: { dir: "dist/lib", format: "esm", cleanDir: true, minify: true },
  },
]);
