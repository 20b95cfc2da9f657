import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium.js";

// With no GPU a frame costs by the pixel, so the screens are small and every wait is long.
export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 360_000,
  expect: { timeout: 120_000 },
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions, actionTimeout: 120_000, screenshot: "only-on-failure" },
  projects: [
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 800, height: 480 } } },
    {
      name: "phone",
      grep: /@both|@phone/,
      use: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1, isMobile: true, hasTouch: true },
    },
  ],
});
