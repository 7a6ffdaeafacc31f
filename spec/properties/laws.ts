import { batch, computed, effect, signal } from "@preact/signals-core";
import fc from "fast-check";
import { deepStrictEqual, equal, fail, ok } from "node:assert/strict";
import * as core from "rect-signals";
import { anyEdits, anyScene, applyEdit, layoutDifference } from "rect-signals/testing";
import { nodesOf } from "../support/cases.js";
import { programs, runProgram } from "./programs.js";

// The engine's laws, each a function of plain data: the quick tests, the soak and the named cases all run these.

const { builtInComponents, defineComponent, fromJSON, LayoutError, LayoutSource, RectTransform, toJSON } = core;

/** Wrapping text, as a user would write it: its height follows its width, and its callback is tracked. */
class Wrap extends defineComponent(LayoutSource, "Wrap", {
  length: { kind: "number", default: 120, min: 0 },
  lineHeight: { kind: "number", default: 20, min: 0 },
}) {
  measure(axis, width) {
    const { length, lineHeight } = this.settings;
    return { preferred: axis === 0 ? length : lineHeight * Math.max(1, Math.ceil(length / Math.max(width, 1))) };
  }
}

export const own = { components: { Wrap } };
export const scenes = anyScene(own);
export const editLists = anyEdits(own);

export const load = (scene) => fromJSON(scene, own);
const afresh = (root) => load(JSON.parse(JSON.stringify(toJSON(root))));

const QUERIES = [core.getMinSize, core.getPreferredSize, core.getFlexibleSize, core.getMaxSize];
const measureOf = (node) => QUERIES.flatMap((query) => [query(node, 0), query(node, 1)]);

function same(actual, expected) {
  const difference = layoutDifference(actual, expected);
  ok(difference === null, difference);
  // A stale measure moves nothing until a fitter or a group reads it, which few random scenes arrange.
  const others = nodesOf(expected);
  nodesOf(actual).forEach((node, i) => {
    const [measure, wanted] = [node, others[i]].map(measureOf);
    if (measure.some((size, j) => size !== wanted[j])) fail(`"${node.path}" measures ${measure}, not ${wanted}`);
  });
}

const FIELDS = Object.keys(core.rectTransformOptions);
const DERIVED = ["rect", "width", "height", "offsetMin", "offsetMax", "localPosition", "layoutRect", "layoutMatrix"];
const WORLD = ["localCorners", "worldCorners", "worldAnchors", "worldMatrix", "screenRect"];
const SIGNALS = [...FIELDS, ...DERIVED, ...WORLD, "drivenProperties", "activeInHierarchy"];

/** Subscribes to every node's layout, later nodes too. */
export function watch(root) {
  const visit = (node) => {
    for (const name of ["rect", "sizeDelta", "anchoredPosition", "worldCorners", "drivenProperties"]) node[name].value;
    node.children.value.forEach(visit);
  };
  effect(() => visit(root));
  return root;
}

export function editedEqualsFresh(scene, edits, { watched = false, batched = false } = {}) {
  const root = load(scene);
  if (watched) watch(root);
  const run = () => {
    for (const edit of edits) applyEdit(root, edit, own);
    same(root, afresh(root));
  };
  if (!batched) return run();
  batch(run);
  same(root, afresh(root));
}

export function watchedEqualsUnwatched(scene, edits) {
  const [watched, unwatched] = [watch(load(scene)), load(scene)];
  for (const edit of edits) for (const root of [watched, unwatched]) applyEdit(root, edit, own);
  same(unwatched, watched);
}

const text = (value) => JSON.stringify(value);

export function effectsRunOnceAndOnlyOnChange(scene, edits) {
  const root = load(scene);
  const logs = nodesOf(root).flatMap((node) =>
    SIGNALS.map((name) => {
      const seen = [];
      effect(() => void seen.push(node[name].value));
      return { node, name, seen };
    }),
  );
  for (const edit of edits) {
    applyEdit(root, edit, own);
    for (const { node, name, seen } of logs) {
      const [before, ...runs] = seen;
      const now = node[name].value;
      if (runs.length === 0 && now === before) continue;
      // As with any computed, a value that is read in a batch has changed, even if it then changes back.
      const changed = text(now) !== text(before) || edit.edits?.some(({ kind }) => kind === "read");
      ok(
        changed && runs.length === 1 && runs[0] === now,
        `${name} of "${node.path}" is ${text(now)}; saw ${text(seen)}`,
      );
      seen.shift();
    }
  }
  same(root, afresh(root));
}

export function idleComputedsKeepUp(scene, edits) {
  const root = load(scene);
  const copies = nodesOf(root).flatMap((node) =>
    ["rect", "sizeDelta", "screenRect", "drivenProperties"].map((name) => [
      node,
      name,
      computed(() => node[name].value),
    ]),
  );
  for (const edit of [null, ...edits]) {
    if (edit) applyEdit(root, edit, own);
    const seen = copies.map(([, , copy]) => text(copy.value));
    copies.forEach(([node, name], i) => equal(seen[i], text(node[name].value), `${name} of "${node.path}"`));
  }
}

/** First one node leaves the tree and comes back, as a root that computeds already follow. */
export function watchedComputedsKeepUp(scene, edits, wanderer) {
  const root = load(scene);
  const copies = nodesOf(root).flatMap((node) =>
    SIGNALS.map((name) => ({ node, name, copy: computed(() => node[name].value) })),
  );
  for (const { copy } of copies) effect(() => void copy.value);
  const inBatch = (change) =>
    batch(() => {
      change();
      // All first, since a direct read would tell them.
      const seen = copies.map(({ copy }) => text(copy.value));
      copies.forEach(({ node, name }, i) => equal(seen[i], text(node[name].value), `${name} of "${node.path}"`));
    });
  const node = nodesOf(root)[wanderer % nodesOf(root).length];
  for (const parent of [null, node.parent.value]) inBatch(() => node.setParent(parent));
  for (const edit of edits) inBatch(() => applyEdit(root, edit, own));
}

export function polledEqualsWatched(scene, edits) {
  const roots = [load(scene), load(scene)];
  const [polled, watched] = roots.map((root) => nodesOf(root).flatMap((node) => SIGNALS.map((name) => node[name])));
  for (const each of watched) effect(() => void each.value);
  for (const edit of [null, ...edits]) {
    if (edit) for (const root of roots) applyEdit(root, edit, own);
    polled.forEach((each, i) => equal(text(each.value), text(watched[i].value), SIGNALS[i % SIGNALS.length]));
  }
}

const PARTS = [
  ...Object.entries({
    AnchorMin: "anchorMin",
    AnchorMax: "anchorMax",
    Pivot: "pivot",
    AnchoredPosition: "anchoredPosition",
    SizeDelta: "sizeDelta",
    Scale: "localScale",
  }).flatMap(([flag, field]) => ["x", "y"].map((key) => [flag + key.toUpperCase(), (node) => node[field].value[key]])),
  ["Rotation", (node) => node.rotation.value],
];

export function nothingDrivenWithoutClaim(scene, edits) {
  const root = load(scene);
  for (const edit of edits) applyEdit(root, edit, own);
  const bare = (json) => ({ ...json, components: [], children: json.children?.map(bare) });
  const stored = nodesOf(load({ version: 1, root: bare(toJSON(root).root) }));
  nodesOf(root).forEach((node, i) => {
    for (const [name, read] of PARTS) {
      const flag = core.DrivenTransformProperties[name];
      const driver = node.driverOf(flag);
      const where = `${name} of "${node.path}"`;
      equal(driver !== null, (node.drivenProperties.value & flag) !== 0, where);
      if (driver === null) ok(read(node) === read(stored[i]), `${where} is not as stored`);
      else ok(driver.node !== null, `${where} has a driver that is gone`);
    }
  });
}

function make({ type, monospace, ...options }, bind = (given) => given) {
  const Type = [...builtInComponents, Wrap].find(({ schema }) => schema.type === type);
  return new Type(bind(monospace ? { ...options, measurer: core.monospace(monospace) } : options, Type.schema.options));
}

export function constructedEqualsLoaded(scene, edits) {
  const build = ({ components = [], children = [], ...fields }) =>
    new RectTransform({ ...fields, components: components.map((entry) => make(entry)), children: children.map(build) });
  const root = build(scene.root);
  same(root, afresh(root));
  for (const edit of edits) applyEdit(root, edit, own);
  same(root, afresh(root));
}

/**
 * Builds a scene with every option that it gives bound to a signal of the application's. Each toggle switches one
 * signal between the scene's value and the option's default.
 */
function loadBound(scene) {
  const toggles = [];
  const follow = (given, initial) => {
    const source = signal(given);
    toggles.push(() => (source.value = source.value === given ? initial : given));
    return source;
  };
  const bind = (options, specs) =>
    Object.fromEntries(Object.entries(options).map(([name, value]) => [name, follow(value, specs[name].default)]));
  const build = ({ components = [], children = [], ...fields }, parent) => {
    const options = bind(fields, core.rectTransformOptions);
    const node = new RectTransform({ ...options, components: components.map((entry) => make(entry, bind)), parent });
    for (const child of children) build(child, node);
    return node;
  };
  return { root: build(scene.root, null), toggles };
}

export function boundEqualsFresh(scene, steps) {
  const [watched, unwatched] = [loadBound(scene), loadBound(scene)];
  watch(watched.root);
  for (const { root, toggles } of [watched, unwatched]) {
    for (const { writes, readInside } of steps) {
      batch(() => {
        for (const index of writes) toggles[index % toggles.length]?.();
        if (readInside) same(root, afresh(root));
      });
    }
    same(root, afresh(root));
  }
  same(unwatched.root, watched.root);
}

export const toggleSteps = fc.array(
  fc.record({ writes: fc.array(fc.nat(200), { maxLength: 4 }), readInside: fc.boolean() }, { noNullPrototype: true }),
);

const JUNK = [null, true, "", "12", [], [null], [[]], {}, { x: 1 }, -1, 0, 0.5, 1e9, NaN, Infinity, "constructor"];
const KEYS = ["__proto__", "constructor", "toString", "brand", "type", "x", "children", "components", "sizedelta"];

export const damages = fc.array(
  fc.record(
    {
      at: fc.nat(1000),
      how: fc.constantFrom("replace", "delete", "rename", "add", "transplant"),
      key: fc.constantFrom(...KEYS),
      value: fc.oneof(fc.constantFrom(...JUNK), fc.jsonValue({ maxDepth: 2 })),
      from: fc.nat(1000),
    },
    { noNullPrototype: true },
  ),
  { minLength: 1, maxLength: 3 },
);

/** Every place in a JSON value, as a holder and a key. */
const placesIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value instanceof Object ? placesIn(value) : []),
  ]);

export function damage(scene, list) {
  const box = { scene: JSON.parse(JSON.stringify(scene)) };
  // As JSON.parse does it: "__proto__" is a key like any other.
  const put = (holder, key, value) =>
    Object.defineProperty(holder, key, {
      value: structuredClone(value),
      enumerable: true,
      writable: true,
      configurable: true,
    });
  for (const { at, how, key, value, from } of list) {
    const places = placesIn(box);
    if (places.length === 0) break;
    const [holder, old] = places[at % places.length];
    const [donor, part] = places[from % places.length];
    if (how === "replace" || how === "transplant") put(holder, old, how === "replace" ? value : donor[part]);
    else if (Array.isArray(holder)) holder.splice(old, 1, ...(how === "delete" ? [] : [holder[old], value]));
    else if (how === "add") put(holder, key, value);
    else {
      if (how === "rename") put(holder, key, holder[old]);
      delete holder[old];
    }
  }
  return box.scene;
}

export function refusedOrValid(json) {
  let root;
  try {
    root = load(json);
  } catch (error) {
    if (!(error instanceof LayoutError)) throw error;
    return ok(error.path.startsWith("$"), `${error.message} has no JSON path`);
  }
  same(root, afresh(root));
  deepStrictEqual(toJSON(afresh(root)), JSON.parse(JSON.stringify(toJSON(root))));
}

const modes = fc.record({ watched: fc.boolean(), batched: fc.boolean() }, { noNullPrototype: true });

/** One group and little else, so that most edits reach it and it has members on both sides of the one that changes. */
const groupsWithEdits = fc.oneof(
  ...["HorizontalLayoutGroup", "VerticalLayoutGroup", "GridLayoutGroup"].map((type) => {
    const choice = { ...own, types: [type, "LayoutElement", "ContentSizeFitter", "Wrap"] };
    const group = anyScene({ types: [type], maxNodes: 1 });
    const members = fc.array(anyScene({ ...choice, maxNodes: 1 }), { maxLength: 12, size: "max" });
    const scene = fc.tuple(group, members).map(([{ version, root }, list]) => ({
      version,
      root: { components: [{ type }], ...root, children: list.map((member) => member.root) },
    }));
    const resize = fc.record({ field: fc.constantFrom("width", "height"), value: fc.nat(600) });
    const edits = fc
      .tuple(anyEdits({ ...choice, maxEdits: 4 }), resize)
      .map(([list, last]) => [...list, { kind: "field", node: 0, ...last }]);
    return fc.tuple(scene, edits);
  }),
);

function everyStepEqualsFresh([scene, edits]) {
  const root = load(scene);
  for (const edit of edits) {
    void root.rect.value;
    applyEdit(root, edit, own);
    same(root, afresh(root));
  }
}

/** Each law with what it is tried on. */
export const properties = {
  "random edits, batched or not, equal a fresh build": [[scenes, editLists, modes], editedEqualsFresh],
  "a group with many members equals a fresh build after each edit and resize": [
    [groupsWithEdits],
    everyStepEqualsFresh,
  ],
  "a watched and an unwatched tree given the same edits are equal": [[scenes, editLists], watchedEqualsUnwatched],
  "an effect runs once for an edit that changes its value, and not otherwise": [
    [scenes, editLists],
    effectsRunOnceAndOnlyOnChange,
  ],
  "a computed that nobody subscribes to keeps up": [[scenes, editLists], idleComputedsKeepUp],
  "a watched computed keeps up inside a batch": [[scenes, editLists, fc.nat(20)], watchedComputedsKeepUp],
  "a signal that is only polled reads as one that is watched": [[scenes, editLists], polledEqualsWatched],
  "a tree built from its leaves up equals a fresh build": [[scenes, editLists], constructedEqualsLoaded],
  "no field is driven without a claim": [[scenes, editLists], nothingDrivenWithoutClaim],
  "a tree that follows the application's signals equals a fresh build": [[scenes, toggleSteps], boundEqualsFresh],
  "a program of signals, computeds, trees and effects reads settled values, and runs each effect once for a change": [
    [programs],
    runProgram,
  ],
  "a damaged scene gives a LayoutError or a valid tree": [
    [fc.tuple(scenes, damages).map((pair) => damage(...pair))],
    refusedOrValid,
  ],
};
