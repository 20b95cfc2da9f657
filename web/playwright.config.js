import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const find = 'command -v chromium chromium-browser google-chrome | head -n 1';
const executablePath = process.env.CHROMIUM || execFileSync("bash", ["-c", find], { encoding: "utf8" }).trim();

export const launchOptions = {
  executablePath,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--enable-features=WebBluetooth"],
};

// With no GPU a frame costs by the pixel, so the screens are small and every wait is long.
export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 360_000,
  expect: { timeout: 120_000 },
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions, screenshot: "only-on-failure" },
  projects: [
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 800, height: 480 } } },
    {
      name: "phone",
      grep: /@both|@phone/,
      use: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1, isMobile: true, hasTouch: true },
    },
  ],
});
