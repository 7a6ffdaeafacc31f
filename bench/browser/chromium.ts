import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

/** The program that an environment variable names, or else the first of these on PATH. */
export function findProgram(variable: string, names: readonly string[]): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`This needs ${names[0]} on PATH, or its path in ${variable}.`);
  return path;
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  // Playwright turns off background networking itself. WebGL runs in software.
  return chromium.launch({ executablePath, args: ["--disable-quic", "--enable-unsafe-swiftshader"] });
}
