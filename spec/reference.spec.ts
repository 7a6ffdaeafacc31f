import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { builtInComponents } from "rect-signals";
import ts from "typescript";
import { expect, test } from "vitest";
import { repository } from "./support/docs.js";

const read = (path) => readFileSync(join(repository, path), "utf8");
const reference = read("docs/reference.md");
const unlisted = (names) => names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(reference));

test("the reference lists every name of every entry point", () => {
  const entries = Object.keys(JSON.parse(read("package.json")).exports)
    .filter((subpath) => subpath !== "./package.json")
    .map((subpath) => join(repository, "lib", subpath, "index.ts"));
  const program = ts.createProgram(entries, { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const names = entries
    .flatMap((entry) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))))
    .map(({ name }) => name);
  // One sentence stands for all of these.
  const optionTypes = builtInComponents.map(({ schema }) => `${schema.type}Options`);

  expect(names).toContain("useRect");
  expect(unlisted(names).filter((name) => !optionTypes.includes(name))).toEqual([]);
}, 60_000);

test("the reference lists every error code", () => {
  const codes = readdirSync(join(repository, "lib"), { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .flatMap((path) => [...read(join("lib", path)).matchAll(/(?:LayoutError\(|refusal\([^"]{0,80}?,)\s*"([a-z-]+)"/g)])
    .map(([, code]) => code);

  expect(codes).toEqual(expect.arrayContaining(["overflow", "too-deep", "no-canvas"]));
  expect(unlisted(codes)).toEqual([]);
});
