import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Most tests start the binary several times, some of them Loom or Chromium.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
