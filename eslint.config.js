import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

/** The core's folders, from the bottom up. Each may import only those before it. */
const CORE = [
  "values",
  "engine",
  "reactive",
  "transform",
  "layout",
  "arranging",
  "components",
  "scrolling",
  "content",
  "typesetting",
  "appearance",
  "lists",
  "shorthands",
  "render",
  "scene",
  "diagnostics",
];

/** The other entry points, in the same way. They reach the core only through its public names. */
const ENTRIES = ["profile", "text", "dom", "pixi", "unity", "react", "testing", "cli"];

function forbid(folder, names, message) {
  const patterns = [{ regex: `^(\\.\\./)+(${names.join("|")})(/|\\.js$)`, message }];
  return { files: [`lib/${folder}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default defineConfig(
  globalIgnores(["**/dist/", "spec/.docs/", "spec/.vite/"]),
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ["lib/**", "bench/**", "examples/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  CORE.map((folder, i) => forbid(folder, [...CORE.slice(i + 1), ...ENTRIES, "index"], "Imports run one way.")),
  ENTRIES.map((folder, i) =>
    forbid(folder, [...CORE, ...ENTRIES.slice(i + 1)], "Use the public names in lib/index.ts."),
  ),
  {
    files: ["lib/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "ImportDeclaration[source.value='fast-check'] > ImportDefaultSpecifier",
          message: "fast-check 5 has no default export.",
        },
      ],
    },
  },
  {
    // Reading a signal for its dependency alone is an expression statement.
    files: ["spec/**"],
    rules: { "@typescript-eslint/no-unused-expressions": "off" },
  },
);
