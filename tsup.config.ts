import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as { exports: Record<string, unknown> };

/** `rect-signals/name` is built from `lib/name/index.ts`. */
const entries: Record<string, string> = { index: "lib/index.ts" };
for (const subpath of Object.keys(exports)) {
  if (/^\.\/\w+$/.test(subpath)) entries[subpath.slice(2)] = `lib/${subpath.slice(2)}/index.ts`;
}

export default defineConfig({
  entry: { ...entries, cli: "lib/cli/main.ts" },
  dts: { entry: entries },
  format: "esm",
  target: "es2022",
  clean: true,
});
