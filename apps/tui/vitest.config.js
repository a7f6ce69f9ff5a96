import { defineConfig } from "vitest/config";

// Every test starts the built program, some of them many times, and spends much of its time waiting.
export default defineConfig({
  test: { testTimeout: 90_000, maxWorkers: "100%", isolate: false, setupFiles: "test/setup.ts" },
});
