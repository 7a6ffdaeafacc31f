import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const lib: string = fileURLToPath(new URL("lib", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^rect-signals$/, replacement: `${lib}/index.ts` },
      { find: /^rect-signals\/(\w+)$/, replacement: `${lib}/$1/index.ts` },
    ],
  },
  test: {
    include: ["spec/**/*.spec.{ts,tsx}"],
    execArgv: ["--expose-gc"],
    testTimeout: 60_000,
  },
});
