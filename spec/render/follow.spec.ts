import { batch, effect, signal } from "@preact/signals-core";
import fc from "fast-check";
import {
  afterBatch,
  defineComponent,
  DrivenTransformProperties,
  Fitter,
  followNode,
  followTree,
  HorizontalLayoutGroup,
  placementOf,
  RectMask,
  RectTransform,
  startAll,
} from "rect-signals";
import { stateOf } from "../../lib/transform/handles.js";
import { describe, expect, test, vi } from "vitest";
import { named, ofNode, ofView } from "./views.js";

const v = (x, y) => ({ x, y });

describe("followNode", () => {
  function followed(node, options?) {
    const calls = [];
    const view = Object.fromEntries(
      ["resize", "transform", "show", "clip"].map((name) => [name, () => calls.push(name)]),
    );
    const stop = followNode(node, view, options);
    return { stop, after: (edit) => ((calls.length = 0), edit(), [...calls]) };
  }

  test("tells the view only of what changed, and of nothing once stopped", () => {
    const parent = new RectTransform({ parent: new RectTransform() });
    const node = new RectTransform({ parent, pivot: v(0, 1) });
    const { stop, after } = followed(node);
    expect(after(() => (node.sizeDelta.value = v(5, 5)))).toEqual(["resize"]);
    expect(after(() => (node.rotation.value = 30))).toEqual(["transform"]);
    expect(after(() => (parent.anchoredPosition.value = v(9, 9)))).toEqual([]);
    expect(after(() => node.addComponent(new RectMask()))).toEqual(["clip"]);
    expect(after(() => (node.active.value = false))).toEqual(["show"]);
    stop();
    expect(after(() => (node.width.value = 50))).toEqual([]);
  });

  test("tells of a turn that a fitter first makes during layout", () => {
    class Sideways extends defineComponent(Fitter, "Sideways", {}) {
      claim(tracker, node) {
        tracker.add(this, node, DrivenTransformProperties.Rotation);
        return () => tracker.clear();
      }

      pose(axis) {
        if (axis === 0 && this.parentSize(0) < 50) this.drive(DrivenTransformProperties.Rotation, 90);
      }
    }
    const parent = new RectTransform();
    const node = new RectTransform({ parent, components: [new Sideways()] });
    const transform = vi.fn();
    followNode(node, { transform });
    parent.width.value = 40;
    expect([node.rotation.value, transform.mock.lastCall[0]]).toEqual([90, node.layoutMatrix.value]);
  });

  test("tells of the rest of an edit that overflowed, once the node is back in range", () => {
    const parent = new RectTransform();
    const node = new RectTransform({ parent, anchorMin: v(1, 1), anchorMax: v(1, 1) });
    const { after } = followed(node);
    const overflow = () => {
      parent.width.value = Number.MAX_VALUE;
      node.anchoredPosition.value = v(Number.MAX_VALUE, 0);
      node.active.value = false;
    };
    expect(() => batch(overflow)).toThrow("Infinity");
    expect(after(() => (parent.width.value = 100))).toEqual(["transform", "show"]);
  });

  test("does not follow what the view reads", () => {
    const other = signal(0);
    const resize = vi.fn(() => other.value);
    followNode(new RectTransform(), { resize });
    other.value++;
    expect(resize).toHaveBeenCalledOnce();
  });

  test("a snapped child is left alone when its parent moves by whole pixels", () => {
    const parent = new RectTransform({ parent: new RectTransform() });
    const { after } = followed(new RectTransform({ parent, sizeDelta: v(33.3, 10.1) }), { snapTo: 3 });
    expect(after(() => (parent.anchoredPosition.value = v(7, 11)))).toEqual([]);
  });

  test("refuses what is no node", () => {
    expect(() => followNode({}, {})).toThrow("Expected a RectTransform");
  });
});

describe("afterBatch", () => {
  test("stops what it started if it throws, and so returns no way to stop it", () => {
    const started = signal(false);
    effect(() => {
      if (started.value) throw new Error("Elsewhere");
    });
    const stop = vi.fn();
    expect(() => afterBatch(() => ((started.value = true), stop))).toThrow("Elsewhere");
    expect(stop).toHaveBeenCalledOnce();
  });

  test("stops, once, what was stopped while it started", () => {
    const stop = vi.fn();
    let end;
    batch(() => (end = afterBatch(() => (end(), stop))));
    expect(stop).toHaveBeenCalledOnce();
    end();
    expect(stop).toHaveBeenCalledOnce();
  });
});

test("snapped children fill their snapped parents, under a scale", () => {
  const cells = [0, 1, 2].map(
    () => new RectTransform({ components: [new HorizontalLayoutGroup()], children: [new RectTransform()] }),
  );
  new RectTransform({ localScale: v(2, 2), components: [new HorizontalLayoutGroup()], children: cells });
  const span = (node) => [placementOf(node, { snapTo: 1 }).matrix.tx, placementOf(node, { snapTo: 1 }).width];
  expect(cells.flatMap(span)).toEqual([0, 33.5, 33.5, 33, 66.5, 33.5]);
  expect(cells.flatMap((cell) => span(cell.children.value[0]))).toEqual([0, 33.5, 0, 33, 0, 33.5]);
});

describe("followTree", () => {
  /** As strict as the DOM: no view may go inside itself, or in front of one that is elsewhere. */
  function mirror(root) {
    const host = { children: [] };
    const bound = new Set();
    const remove = (view) => {
      view.parent?.children.splice(view.parent.children.indexOf(view), 1);
      view.parent = null;
    };
    const insert = vi.fn((view, parent, before) => {
      for (let above = parent; above; above = above.parent) expect(above === view).toBe(false);
      expect(before === null || before.parent === parent).toBe(true);
      remove(view);
      parent.children.splice(before ? parent.children.indexOf(before) : Infinity, 0, view);
      view.parent = parent;
    });
    const create = vi.fn((node) => ({ node, children: [] }));
    const bind = (_, view) => (bound.add(view), () => bound.delete(view));
    const renderer = { create, bind, insert, remove: vi.fn(remove) };
    return { host, bound, ...renderer, stop: followTree(root, host, renderer) };
  }
  const count = (node) => 1 + node.children.value.reduce((sum, child) => sum + count(child), 0);

  test("views mirror the tree after any batches of moves", () => {
    const move = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.nat(8), fc.nat(7));
    const property = fc.property(fc.array(fc.array(move, { maxLength: 8 }), { minLength: 5 }), (batches) => {
      const nodes = named(8);
      nodes[0].setChildren(nodes.slice(1, 6));
      const { host, bound, stop } = mirror(nodes[0]);
      const isWithin = (node, top) => node !== null && (node === top || isWithin(node.parent.value, top));
      for (const moves of batches) {
        batch(() => {
          for (const [child, parent, index] of moves) {
            if (parent === 8) nodes[child].setParent(null);
            else if (!isWithin(nodes[parent], nodes[child])) nodes[parent].addChild(nodes[child], index);
          }
        });
        expect(host.children.map(ofView)).toEqual([ofNode(nodes[0])]);
        expect(bound.size).toBe(count(nodes[0]));
      }
      stop();
      expect([bound.size, host.children.length]).toEqual([0, 0]);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test("moving the first of many to the end, or under another, moves one view and makes none", () => {
    const children = named(100);
    const { insert, create } = mirror(new RectTransform({ children }));
    vi.clearAllMocks();
    children[0].setSiblingIndex(99);
    children[1].setParent(children[2]);
    expect([insert.mock.calls.length, create.mock.calls.length]).toEqual([2, 0]);
  });

  test("adding or removing the last of many looks at no other", () => {
    const children = named(100);
    const root = new RectTransform({ children });
    const { host } = mirror(root);
    // Any walk of the siblings passes this one.
    const state = stateOf(children[50]);
    const { previous } = state;
    const visit = vi.fn(() => previous);
    Object.defineProperty(state, "previous", { get: visit });
    for (const child of named(3)) root.addChild(child);
    root.addChild(new RectTransform()).setParent(null);
    expect([visit.mock.calls.length, host.children[0].children.length]).toEqual([0, 103]);
  });

  test("follows edits that the renderer makes as it creates views", () => {
    const root = new RectTransform({ children: named(3) });
    const { host, create } = mirror(root);
    create.mockImplementationOnce((node) => {
      root.children.value[0].setParent(null);
      root.addChild(new RectTransform({ name: "late" }), 1);
      return { node, children: [] };
    });
    root.addChild(new RectTransform({ name: "new" }));
    expect(host.children.map(ofView)).toEqual([ofNode(root)]);
  });

  test("shows a node that the renderer puts back as its view is removed", () => {
    const root = new RectTransform({ children: named(3) });
    const { host, remove } = mirror(root);
    const middle = root.children.value[1];
    const takeOut = remove.getMockImplementation();
    remove.mockImplementationOnce((view) => (takeOut(view), root.addChild(middle, 1)));
    middle.setParent(null);
    expect(host.children.map(ofView)).toEqual([["", ["0", "1", "2"].map((name) => [name, []])]]);
  });

  test("catches up at the next edit after `create` has thrown", () => {
    const [a, b, c, d] = named(4);
    const root = new RectTransform({ children: [a, b] });
    const { host, create } = mirror(root);
    create.mockImplementationOnce(() => {
      throw new Error("no");
    });
    expect(() => root.setChildren([a, c])).toThrow("no");
    root.setChildren([a, c, d, b]);
    expect(host.children.map(ofView)).toEqual([ofNode(root)]);
  });
});

test("startAll stops what it started when a later start throws", () => {
  const stop = vi.fn();
  const fail = () => {
    throw new Error("no");
  };
  expect(() => startAll(() => stop, fail)).toThrow("no");
  expect(stop).toHaveBeenCalledOnce();
});
