import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Most tests start the binary several times, some of them Loom or Chromium. A fuzzer stops by itself.
    testTimeout: process.env.FUZZ_SECONDS ? 0 : 120_000,
    hookTimeout: 120_000,
    // The default leaves one core idle, which on a two-core runner is half the machine.
    maxWorkers: "100%",
  },
});
