import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/dist/", "spec/.docs/", "spec/.vite/"]),
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ["lib/**", "bench/**", "examples/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    // Reading a signal for its dependency alone is an expression statement.
    files: ["spec/**"],
    rules: { "@typescript-eslint/no-unused-expressions": "off" },
  },
);
