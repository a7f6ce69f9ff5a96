import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Many tests play hundreds of games, and none is about how long that takes.
    testTimeout: 60_000,
    // Loading the modules and warming them up for each file would take longer than most files do.
    isolate: false,
    // It is built already, and runs faster as it is.
    server: { deps: { external: [/packages\/core\/dist/] } },
  },
});
