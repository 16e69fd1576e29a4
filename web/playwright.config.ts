import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../build/web-tests",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: { executablePath: process.env.WAKA_CHROMIUM ?? "/usr/bin/chromium" },
    screenshot: "only-on-failure",
  },
  projects: [
    {
      name: "desktop",
      testDir: "tests",
      grepInvert: /@phone/,
      use: { viewport: { width: 1280, height: 800 } },
    },
    {
      name: "phone",
      testDir: "tests",
      grep: /@phone|@both/,
      use: {
        viewport: { width: 360, height: 740 },
        deviceScaleFactor: 2,
        isMobile: true,
        hasTouch: true,
      },
    },
    { name: "benchmark", testDir: "bench", testMatch: "benchmark.ts", timeout: 0 },
  ],
});
