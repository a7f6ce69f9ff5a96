import { readFileSync } from "node:fs";
import { afterEach, vi } from "vitest";
import { cleanUp } from "./terminal.js";

afterEach(cleanUp);

// For `call`: the source has no solution beside it, and signals are left to real processes.
vi.mock("../src/host/built-files.js", () => ({
  loadSolution: async () => readFileSync(new URL("../dist/table.bin", import.meta.url)),
}));
vi.mock("../src/shutdown.js", () => ({ guardShutdown: () => async () => undefined }));
