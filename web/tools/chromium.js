// How the tests and the benchmark start the system's own Chromium.
import { execFileSync } from "node:child_process";

const FIND = "command -v chromium chromium-browser google-chrome | head -n 1";

export const launchOptions = {
  executablePath: process.env.CHROMIUM || execFileSync("bash", ["-c", FIND], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--enable-features=WebBluetooth"],
};
