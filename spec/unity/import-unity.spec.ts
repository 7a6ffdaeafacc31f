import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fromJSON, listNodes, MAX_DEPTH } from "rect-signals";
import { importUnity } from "rect-signals/unity";
import { describe, expect, it } from "vitest";
import { givenAssets } from "../../lib/unity/project/assets.js";
import { readTree } from "../../lib/unity/read-tree.js";
import { scriptName } from "../../lib/unity/script-name.js";
import { referenceData } from "../support/reference-data.js";
import { doc, file, instance, override, rect, ref, unity } from "./files.js";

const read = (path) => readFileSync(path, "utf8");
const flatten = (nodes) => nodes.flatMap((node) => [node, ...flatten(node.children)]);

const panel = file(
  doc(1, 1, "m_Name: Panel"),
  doc(224, 2, "m_GameObject: {fileID: 1}, m_Father: {fileID: 0}, m_SizeDelta: {x: 10, y: 20}"),
);

describe("importUnity", () => {
  it.each([
    ["\0\0", /binary/],
    ["version https://git-lfs.github.com/spec/v1", /LFS/],
    [panel.slice(0, -4), /truncated/],
    [file(doc(1, 1, "m_Name: A, m_Component: [{component: {fileID: 2}}]")), /truncated/],
    [file(doc(1001, 1, "m_Modification: {}")), /truncated/],
    [file(doc(224, 2, "m_ObjectHideFlags: 0, m_Father: {fileID: 0}")), /truncated/],
    [file(doc(224, 2, "m_Children: [{fileID: 7}]")), /missing object 7/],
    [file(doc(29, 1, ""), doc(104, 2, "")), /among the scene's settings/],
    [file(instance(1, "a")), /includes itself/],
  ])("refuses %j", (text, message) => {
    expect(() => importUnity(text, { resolve: () => text })).toThrow(message);
  });

  it("refuses exponential nesting and alias bombs", () => {
    const resolve = (guid) => (guid.length > 40 ? panel : file(instance(1, `${guid}a`), instance(2, `${guid}a`)));
    expect(() => importUnity(resolve("a"), { resolve })).toThrow(/limit/);
    const levels = Array.from({ length: 40 }, (_, i) => `k${i + 1}: &a${i + 1} [*a${i}, *a${i}]`);
    expect(() => importUnity(file(doc(114, 1, `m_Script: {}, k0: &a0 [x], ${levels.join(", ")}`)))).toThrow(/limit/);
  });

  it.each(["\r\n", "\r"])("reads a BOM and lines that end in %j as a clean file", (newline) => {
    const [saved, clean] = [importUnity(`\uFEFF${panel.replaceAll("\n", newline)}`), importUnity(panel)];
    expect(saved.scenes).toEqual(clean.scenes);
    expect([...saved.facts.values()]).toEqual([...clean.facts.values()]);
  });

  it("overrides a nested object by its 64-bit id, and leaves prototypes alone", () => {
    const id = 2n ** 60n + 5n;
    const sources = { a: file(instance(id, "b")), b: panel };
    const changes = `m_Modifications: [${override(id ^ 2n, "m_SizeDelta.x", 7)}, ${override(id ^ 2n, "__proto__.leak", 1)}]`;
    const { scenes } = importUnity(file(instance(9, "a", changes)), { resolve: (guid) => sources[guid] });
    expect(scenes[0].root.children[0].sizeDelta).toEqual({ x: 7, y: 20 });
    expect({}.leak).toBeUndefined();
  });

  it("takes the deepest hierarchy that a scene can hold, and refuses one more level", () => {
    const chain = (levels) =>
      unity(Array.from({ length: levels - 1 }).reduce((child) => rect("N", "", [], [child]), rect("N")));
    expect(listNodes(fromJSON(importUnity(chain(MAX_DEPTH - 1)).scenes[0]))).toHaveLength(MAX_DEPTH);
    expect(() => importUnity(chain(MAX_DEPTH))).toThrow(/deeper than/);
  });

  it("refuses prefabs that nest without end", () => {
    const resolve = (guid) => file(instance(1, `${guid}a`));
    expect(() => importUnity(resolve("a"), { resolve })).toThrow(/100 levels of prefabs/);
  });

  it("shrinks, grows and makes lists by overrides", () => {
    const source = panel + doc(114, 3, `m_GameObject: ${ref(1)}, m_Script: {guid: mine}, long: [a, b, c], short: []`);
    const changes = [
      override(3, "long.Array.size", 1),
      override(3, "short.Array.size", 1),
      override(3, "short.Array.data[0].x", 5),
      override(3, "fresh.Array.data[0]", 6),
      override(3, "long.Array.size", 4e9),
    ];
    let seen;
    const scripts = { mine: (fields) => void (seen = fields) };
    importUnity(file(instance(9, "a", `m_Modifications: [${changes}]`)), { resolve: () => source, scripts });
    expect(seen).toMatchObject({ long: ["a"], short: [{ x: "5" }], fresh: ["6"] });
  });

  it("names an absent prefab, and what was added to it", () => {
    const text = file(
      instance(9, "gone", `m_Modifications: [${override(1, "m_Name", "Robot")}]`),
      doc(4, "8 stripped", `m_PrefabInstance: ${ref(9)}, m_CorrespondingSourceObject: ${ref(2)}`),
      doc(1, 1, "m_Name: Label"),
      doc(224, 2, `m_GameObject: ${ref(1)}, m_Father: ${ref(8)}`),
    );
    expect(importUnity(text).warnings).toMatchObject([
      { code: "absent-prefab", path: "Robot" },
      { code: "absent-parent", path: "Label" },
    ]);
  });

  describe("after a bad merge", () => {
    const whole = unity(rect("List", "", [], [rect("A"), rect("B")]));
    const children = "m_Children: [{fileID: 21},";

    it.each([
      ["a missing child", children, `${children} ${ref(15)},`],
      ["a child listed twice", children, `${children} ${ref(21)},`],
      ["a missing component", '"List",', `"List", m_Component: [{component: ${ref(11)}}, {component: ${ref(15)}}],`],
    ])("skips %s, with a warning", (_, before, after) => {
      const { scenes, warnings } = importUnity(whole.replace(before, after));
      expect(scenes).toEqual(importUnity(whole).scenes);
      expect(warnings).toMatchObject([{ code: "broken-reference", path: "List" }]);
    });

    it("still refuses a file that lacks what would have come next", () => {
      expect(() => importUnity(whole.slice(0, whole.indexOf("--- !u!1 &30")))).toThrow(/missing object 31/);
    });

    it("still refuses a file that ends within a line", () => {
      expect(() => importUnity(whole.replace(children, `${children} ${ref(15)},`).trimEnd())).toThrow(/truncated/);
    });
  });

  it.each(["m_IsPrefabParent: 1", "m_IsPrefabAsset: 1", `m_RootGameObject: ${ref(1)}`])(
    "does not expand an old prefab whose objects are in the file: %s",
    (mark) => {
      const text = panel + doc(1001, 9, `m_ParentPrefab: {guid: a}, ${mark}`);
      expect(importUnity(text, { resolve: () => panel }).scenes).toHaveLength(1);
    },
  );

  it.each(["\n", "\r\n"])("skips a field that it has no use for, however its text folds: %j", (newline) => {
    const script = `--- !u!114 &3
MonoBehaviour:
  m_GameObject: {fileID: 1}
  m_Script: {guid: mine}
  m_OnClick:
  - m_StringArgument: 'one

      m_Enabled: 0

'
  m_OnClickSound: 'two
    m_Navigation: three'
`;
    let seen;
    const text = (panel + script + doc(222, 4, "")).replaceAll("\n", newline);
    importUnity(text, { scripts: { mine: (fields) => void (seen = fields) } });
    expect(Object.keys(seen)).toEqual(["m_GameObject", "m_Script", "m_OnClickSound"]);
    expect(seen.m_OnClickSound).toBe("two m_Navigation: three");
  });

  it("applies the overrides of a variant of a variant, by negative ids too, to that instance alone", () => {
    const resize = (id, axis, value) => `m_Modifications: [${override(id, `m_SizeDelta.${axis}`, value)}]`;
    const seen = (instanceId, id) => BigInt.asUintN(63, instanceId ^ id);
    const sources = { base: panel, wide: file(instance(-7, "base", resize(2, "x", 30))) };
    sources.tall = file(instance(2n ** 62n, "wide", resize(seen(-7n, 2n), "y", 40)));
    const text = file(
      instance(1, "tall", resize(seen(2n ** 62n, seen(-7n, 2n)), "x", 50)),
      ...["tall", "wide", "base"].map((guid, index) => instance(index + 2, guid)),
    );
    const { scenes } = importUnity(text, { resolve: (guid) => sources[guid] });
    const sizes = scenes.map(({ root }) => Object.values(root.children[0].sizeDelta).join("x"));
    expect(sizes).toEqual(["50x40", "30x40", "30x20", "10x20"]);
  });

  it("places an added child among the siblings that were not removed", () => {
    const changes = `m_RemovedGameObjects: [${ref(20)}], m_AddedGameObjects: [{insertIndex: 1, addedObject: ${ref(2)}}]`;
    const text = file(
      instance(9, "list", changes),
      doc(224, "8 stripped", `m_PrefabInstance: ${ref(9)}, m_CorrespondingSourceObject: ${ref(11)}`),
      doc(1, 1, "m_Name: New"),
      doc(224, 2, `m_GameObject: ${ref(1)}, m_Father: ${ref(8)}`),
    );
    const resolve = () => unity(rect("List", "", [], [rect("A"), rect("B"), rect("C")]));
    const [list] = importUnity(text, { resolve }).scenes[0].root.children;
    expect(list.children.map(({ name }) => name)).toEqual(["B", "New", "C"]);
  });

  it("removes objects", () => {
    expect(
      importUnity(file(instance(9, "a", "m_RemovedGameObjects: [{fileID: 1}]")), { resolve: () => panel }).scenes,
    ).toEqual([]);
  });
});

it.skipIf(!referenceData)(
  "matches the counts and Unity's own values in real files",
  () => {
    const base = join(referenceData, "unity-files");
    for (const entry of JSON.parse(read(join(base, "expected.json")))) {
      const folder = dirname(join(base, entry.path));
      const metas = readdirSync(folder).filter((name) => name.endsWith(".prefab.meta"));
      const files = new Map(
        metas.map((name) => [/guid: (\w+)/.exec(read(join(folder, name)))[1], join(folder, name.slice(0, -5))]),
      );
      const resolve = (guid) => (existsSync(files.get(guid) ?? "") ? read(files.get(guid)) : undefined);
      const text = read(join(base, entry.path));
      const tree = readTree(text, "", givenAssets(resolve));
      const nodes = flatten(tree.roots);
      const names = nodes.flatMap((node) => node.components.map(scriptName));
      for (const [type, count] of Object.entries(entry.componentCounts)) {
        expect.soft(names.filter((name) => name === type).length, `${entry.path} ${type}`).toBe(count);
      }
      expect.soft(tree.absent.length, entry.path).toBe(entry.unresolvedInstances ?? 0);

      const { scenes, sources } = importUnity(text, { resolve });
      expect.soft(sources.size, entry.path).toBe(entry.rectTransforms);
      const converted = [...sources.keys()];
      const rects = nodes.filter((node) => node.isRect);
      const at = (path) =>
        converted[rects.indexOf(path.reduce((node, index) => node.children[index], { children: tree.roots }))];
      const live = new Map();
      const pair = (json, node) => {
        live.set(json, node);
        json.children.forEach((child, index) => pair(child, node.children.value[index]));
      };
      const near = (actual, expected, name) => {
        for (const axis of "xy")
          expect.soft(Math.abs(actual[axis] - expected[axis]), `${entry.path} ${name}`).toBeLessThanOrEqual(0.01);
      };
      for (const scene of scenes) fromJSON(scene).dispose();
      for (const { rootPath, rootSize, nodes: baked } of entry.baked ?? []) {
        const root = at(rootPath);
        pair(root, fromJSON({ version: 1, root: { ...root, active: true, sizeDelta: rootSize } }));
        for (const { nodePath, name, anchoredPosition, sizeDelta } of baked) {
          near(live.get(at(nodePath)).anchoredPosition.value, anchoredPosition, name);
          near(live.get(at(nodePath)).sizeDelta.value, sizeDelta, name);
        }
      }
      for (const { nodePath, name, parentSize, localPosition } of entry.localPositions ?? []) {
        const parent = {
          pivot: at(nodePath.slice(0, -1)).pivot,
          sizeDelta: parentSize,
          children: [{ ...at(nodePath), components: [], children: [] }],
        };
        near(fromJSON({ version: 1, root: parent }).children.value[0].localPosition.value, localPosition, name);
      }
    }
  },
  60_000,
);
