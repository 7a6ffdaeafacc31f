import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { readTree } from "../../lib/unity/read-tree.js";
import { scriptName } from "../../lib/unity/script-name.js";
import { referenceData } from "../support/reference-data.js";

const read = (path) => readFileSync(path, "utf8");
const flatten = (nodes) => nodes.flatMap((node) => [node, ...flatten(node.children)]);

describe("readTree", () => {
  const cyclic = "%YAML 1.1\n--- !u!1001 &1\nPrefabInstance:\n  m_SourcePrefab: {fileID: 1, guid: a}\n";
  it.each([
    ["\0\0", /binary/],
    ["version https://git-lfs.github.com/spec/v1", /LFS/],
    [cyclic.slice(0, -4), /truncated/],
    [cyclic, /includes itself/],
  ])("refuses %j", (text, message) => {
    expect(() => readTree(text, () => text)).toThrow(message);
  });

  it.skipIf(!referenceData)(
    "finds the nodes and components of real files",
    () => {
      const base = join(referenceData, "unity-files");
      for (const entry of JSON.parse(read(join(base, "expected.json")))) {
        const folder = dirname(join(base, entry.path));
        const metas = readdirSync(folder).filter((name) => name.endsWith(".prefab.meta"));
        const files = new Map(
          metas.map((name) => [/guid: (\w+)/.exec(read(join(folder, name)))[1], join(folder, name.slice(0, -5))]),
        );
        const tree = readTree(read(join(base, entry.path)), (guid) =>
          existsSync(files.get(guid) ?? "") ? read(files.get(guid)) : undefined,
        );
        const nodes = flatten(tree.roots);
        const names = nodes.flatMap((node) => node.components.map(scriptName));
        expect.soft(nodes.filter((node) => node.isRect).length, entry.path).toBe(entry.rectTransforms);
        expect.soft(tree.warnings.length, entry.path).toBe(entry.unresolvedInstances ?? 0);
        for (const [type, count] of Object.entries(entry.componentCounts)) {
          expect.soft(names.filter((name) => name === type).length, `${entry.path} ${type}`).toBe(count);
        }
      }
    },
    60_000,
  );
});
