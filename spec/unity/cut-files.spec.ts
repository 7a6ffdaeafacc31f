import { readFileSync } from "node:fs";
import { join } from "node:path";
import { importUnity } from "rect-signals/unity";
import { expect, test } from "vitest";
import { referenceData } from "../support/reference-data.js";
import { doc, file, guids, instance, ref } from "./files.js";

/** An object with a line for each field, as Unity writes it. */
const written = (classId, id, ...fields) =>
  `--- !u!${classId} &${id}\nObject:\n${["m_ObjectHideFlags: 0", ...fields].map((field) => `  ${field}\n`).join("")}`;
const owner = written(1, 1, `m_Component: [{component: ${ref(2)}}]`, "m_Name: Panel", "m_IsActive: 1");
const transform = (...fields) =>
  written(224, 2, `m_GameObject: ${ref(1)}`, ...fields, `m_Father: ${ref(0)}`, "m_Pivot: {x: 0, y: 1}");
const script = (name, ...fields) =>
  written(114, 3, `m_GameObject: ${ref(1)}`, "m_EditorHideFlags: 0", `m_Script: {guid: ${guids[name]}}`, ...fields);
const settings = doc(29, 9, "") + doc(196, 8, "m_NavMeshData: 0");

/** The text up to each line end in `last`, short of the final one. */
const cutsIn = (start, last) =>
  [...last.trimEnd().matchAll(/\n/g)].map(({ index }) => start + last.slice(0, index + 1));

test.each([
  ["a transform", owner, transform()],
  ["a canvas", owner + transform(), written(223, 3, `m_GameObject: ${ref(1)}`, "m_RenderMode: 2")],
  ["a fitter", owner + transform(), script("ContentSizeFitter", "m_HorizontalFit: 2", "m_VerticalFit: 2")],
  ["an element", owner + transform(), script("LayoutElement", "m_MinWidth: 5", "m_FlexibleHeight: 1")],
  ["a text", owner + transform(), script("Text", "m_FontData:", "  m_FontSize: 9", "m_Text: Play")],
  [
    "an alias",
    instance(7, "gone"),
    `--- !u!224 &8 stripped\nObject:\n  m_CorrespondingSourceObject: ${ref(2)}\n  m_PrefabInstance: ${ref(7)}\n`,
  ],
])("refuses a file that is cut after any line of %s", (_, start, last) => {
  expect(() => importUnity(file(start, last))).not.toThrow();
  for (const text of cutsIn(file(start), last)) expect(() => importUnity(text), text).toThrow(/truncated/);
});

test("a group may lack the fields of later versions, but not half of a pair", () => {
  const group = (...fields) => file(owner, transform(), script("VerticalLayoutGroup", ...fields));
  expect(importUnity(group("m_ChildForceExpandHeight: 0")).scenes).toHaveLength(1);
  expect(() => importUnity(group("m_ChildForceExpandHeight: 0", "m_ChildControlWidth: 0"))).toThrow(/truncated/);
});

test("a script that is not the last object may leave fields out", () => {
  expect(importUnity(file(owner, script("ContentSizeFitter"), transform())).scenes).toHaveLength(1);
});

test("refuses a scene that ends before the list of its roots, where its version writes one", () => {
  const scene = (...fields) => file(settings, owner, transform("m_ConstrainProportionsScale: 0", ...fields));
  expect(() => importUnity(scene())).toThrow(/list of the scene's roots/);
  expect(importUnity(scene() + written(1660057539, 99, `m_Roots: [${ref(2)}]`)).scenes).toHaveLength(1);
  expect(importUnity(scene("m_RootOrder: 0")).scenes).toHaveLength(1);
});

test.each([
  ["an instance's parent", instance(10, "a", `m_TransformParent: ${ref(20)}`)],
  ["an alias's instance", doc(224, "10 stripped", `m_PrefabInstance: ${ref(20)}`)],
])("refuses a scene that ends before %s", (_, last) => {
  expect(() => importUnity(file(settings, last))).toThrow(/missing object 20/);
});

test.skipIf(!referenceData)("refuses real files that are cut just after their last transform's header", () => {
  const base = join(referenceData, "unity-files");
  for (const { path } of JSON.parse(readFileSync(join(base, "expected.json"), "utf8"))) {
    const text = readFileSync(join(base, path), "utf8");
    const header = text.lastIndexOf("--- !u!224 ");
    if (header >= 0)
      expect(() => importUnity(text.slice(0, text.indexOf("\n", header) + 1)), path).toThrow(/truncated/);
  }
});
