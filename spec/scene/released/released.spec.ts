// Each `.scene.json` here is what `toJSON` wrote in the release that it is named after. Its `.corners.json` has what
// that release laid out: by path, the x and y of each node's `worldCorners`, to six decimals. Never edit or regenerate
// them, since users hold files like these. A new component or option gets a new pair.

import { readdirSync, readFileSync } from "node:fs";
import { builtInComponents, fromJSON, listNodes, rectTransformOptions, toJSON } from "rect-signals";
import { describe, expect, test } from "vitest";

const folder = new URL(".", import.meta.url);
const read = (name) => JSON.parse(readFileSync(new URL(name, folder), "utf8"));
const files = readdirSync(folder).filter((name) => name.endsWith(".scene.json"));
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

describe.each(files)("%s", (file) => {
  const scene = read(file);

  test("opens whole", () => {
    const types = listNodes(fromJSON(scene)).map(({ node }) => node.components.value.map(({ type }) => type));
    expect(types).toEqual(nodesOf(scene.root).map(({ components = [] }) => components.map(({ type }) => type)));
  });

  test("is laid out as it was", () => {
    const saved = Object.entries<number[]>(read(file.replace(".scene.", ".corners.")));
    const corners = listNodes(fromJSON(scene)).map(({ node, path }) => [
      path,
      node.worldCorners.value.flatMap(({ x, y }) => [x, y]),
    ]);
    expect(corners).toEqual(saved.map(([path, numbers]) => [path, numbers.map((each) => expect.closeTo(each, 5))]));
  });

  test("is saved as it was, before and after layout", () => {
    const root = fromJSON(scene);
    expect(toJSON(root)).toStrictEqual(read(file));
    for (const { node } of listNodes(root)) void node.worldCorners.value;
    expect(toJSON(root)).toStrictEqual(read(file));
  });
});

test("together they set every field, and every option of every built-in component", () => {
  // Defaults are not saved, so a key that is present has another value.
  const nodes = files.flatMap((file) => nodesOf(read(file).root));
  const components = nodes.flatMap((node) => node.components ?? []);
  const unset = (options, entries) =>
    Object.keys(options).filter((name) => options[name].kind !== "custom" && !entries.some((entry) => name in entry));
  expect(unset(rectTransformOptions, nodes)).toEqual([]);
  for (const { schema } of builtInComponents) {
    const entries = components.filter(({ type }) => type === schema.type);
    expect(unset(schema.options, entries), schema.type).toEqual([]);
  }
});
