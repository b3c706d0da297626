import fc from "fast-check";

// Seeded and quick by default. FUZZ_SECONDS turns every property test into a fuzzer with a fresh seed.
const seconds = Number(process.env.FUZZ_SECONDS);
fc.configureGlobal(
  seconds > 0 ? { numRuns: 2 ** 31 - 1, interruptAfterTimeLimit: seconds * 1000 } : { seed: 20270102 },
);
