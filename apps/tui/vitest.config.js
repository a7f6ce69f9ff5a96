import { defineConfig } from "vitest/config";

export default defineConfig({
  // The bundler's, for the commands that the tests call.
  define: { ADDRESS: "undefined" },
  test: {
    // Many tests start the built program, and spend much of their time waiting.
    testTimeout: 90_000,
    maxWorkers: "100%",
    isolate: false,
    setupFiles: "test/setup.ts",
    env: { LC_ALL: "C.UTF-8" },
    // These are built already.
    server: { deps: { external: [/packages\/\w+\/dist/] } },
  },
});
