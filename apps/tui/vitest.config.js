import { defineConfig } from "vitest/config";

// Every test starts the built program, some of them many times.
export default defineConfig({ test: { testTimeout: 90_000, setupFiles: "test/setup.ts" } });
