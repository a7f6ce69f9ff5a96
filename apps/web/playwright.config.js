import { defineConfig } from "@playwright/test";
import { launchOptions } from "./test/browser.js";

export default defineConfig({
  testDir: "test",
  timeout: 120_000,
  expect: { timeout: 10_000 },
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 720 },
    actionTimeout: 10_000,
  },
});
