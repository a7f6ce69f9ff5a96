import { defineConfig } from "vitest/config";

// Many tests play several whole games, and none is about how long that takes.
export default defineConfig({ test: { testTimeout: 120_000, maxWorkers: "100%" } });
