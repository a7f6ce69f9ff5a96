import { defineConfig } from "vitest/config";

// No test changes a module, so the files can share a process.
export default defineConfig({ test: { isolate: false } });
