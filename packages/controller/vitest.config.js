import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Many tests play several whole games, and none is about how long that takes.
    testTimeout: 120_000,
    maxWorkers: "100%",
    // Loading the modules and warming them up for each file would take longer than most files do.
    isolate: false,
    // The tests make much short-lived garbage.
    execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64"],
    setupFiles: "test/setup.ts",
    // These are built already.
    server: { deps: { external: [/packages\/(core|coach)\/dist/] } },
  },
});
