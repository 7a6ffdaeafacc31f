import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";

const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as { exports: Record<string, unknown> };

/** `rect-signals/name` is built from `lib/name/index.ts`. */
const entry: Record<string, string> = { index: "lib/index.ts" };
for (const subpath of Object.keys(exports)) {
  if (/^\.\/\w+$/.test(subpath)) entry[subpath.slice(2)] = `lib/${subpath.slice(2)}/index.ts`;
}

/** Lets a React Server Component import the file. It is added last, because bundling drops directives. */
function markAsClient(file: string): void {
  writeFileSync(file, `"use client";\n${readFileSync(file, "utf8")}`);
}

const modules: Options = {
  entry: { ...entry, cli: "lib/cli/main.ts" },
  format: "esm",
  target: "es2022",
  onSuccess: async () => markAsClient("dist/react.js"),
};

/** The two builds of signals-core are separate graphs, so a program that requires it needs a build that does too. */
const commonJs: Options = {
  entry,
  format: "cjs",
  target: "es2022",
  // The entry points must share one engine.
  splitting: true,
  // Has Rollup write the chunks as CommonJS. Otherwise Sucrase does, and turns each `?.` into calls.
  treeshake: "safest",
  // It is ESM only, which Jest cannot require.
  noExternal: ["image-dimensions"],
  async onSuccess() {
    markAsClient("dist/react.cjs");
    copyFileSync("node_modules/image-dimensions/license", "dist/image-dimensions.license");
  },
};

const types: Options = { entry, format: ["esm", "cjs"], dts: { only: true } };

export default defineConfig(({ dts }) => {
  // The builds run side by side, so none of them can be the one to clean.
  rmSync("dist", { recursive: true, force: true });
  return dts === false ? [modules, commonJs] : [modules, commonJs, types];
});
