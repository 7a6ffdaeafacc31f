import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

const NAMES: readonly string[] = ["chromium", "chromium-browser", "google-chrome"];

/** Starts the Chromium that CHROMIUM names, or else the one on PATH. */
export function launchChromium(): Promise<Browser> {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("This needs chromium on PATH, or its path in CHROMIUM.");
  // Playwright turns off background networking itself. WebGL runs in software.
  return chromium.launch({ executablePath, args: ["--disable-quic", "--enable-unsafe-swiftshader"] });
}
