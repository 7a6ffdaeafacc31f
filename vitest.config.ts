import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const lib: string = fileURLToPath(new URL("lib", import.meta.url));
const browserSpecs: string = "spec/browser/**/*.spec.ts";

export const alias: { find: RegExp; replacement: string }[] = [
  { find: /^rect-signals$/, replacement: `${lib}/index.ts` },
  { find: /^rect-signals\/(\w+)$/, replacement: `${lib}/$1/index.ts` },
];

/** `--mode browser` runs the tests that need Chromium, and no others. */
export default defineConfig(({ mode }) => ({
  resolve: { alias },
  test: {
    ...(mode === "browser"
      ? { include: [browserSpecs], fileParallelism: false, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } }
      : { include: ["spec/**/*.spec.{ts,tsx}"], exclude: [browserSpecs] }),
    execArgv: ["--expose-gc"],
    testTimeout: 60_000,
  },
}));
