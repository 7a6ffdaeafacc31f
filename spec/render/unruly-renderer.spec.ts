import { batch } from "@preact/signals-core";
import fc from "fast-check";
import { followTree, RectTransform } from "rect-signals";
import { expect, test } from "vitest";
import { named, ofNode, ofView } from "./views.js";

const FAULT = new Error("The renderer's own.");
const within = (view) => view.children.flatMap((child) => [child, ...within(child)]);

/** Calls `meddle(name, node)` in each callback, and throws at any call that is not as the docs describe. */
function mirror(root, meddle) {
  const host = { children: [] };
  const [live, bound] = [new Set(), new Set()];
  const demand = (holds, what) => holds || expect.fail(what);
  const takeOut = (view) => void view.parent?.children.splice(view.parent.children.indexOf(view), 1);
  const stop = followTree(root, host, {
    create(node) {
      meddle("create", node);
      const view = { node, parent: null, children: [] };
      live.add(view);
      return view;
    },
    bind(node, view) {
      meddle("bind", node);
      bound.add(view);
      return () => (demand(bound.delete(view), "stopped twice"), meddle("stop", node));
    },
    insert(view, parent, before) {
      meddle("insert", view.node);
      demand(bound.has(view) && (parent === host || bound.has(parent)), "not bound");
      for (let above = parent; above; above = above.parent) demand(above !== view, "inside itself");
      demand(view.parent === null || view.parent === parent, "still in another");
      demand(before === null || before.parent === parent, "in front of one that is elsewhere");
      takeOut(view);
      parent.children.splice(before ? parent.children.indexOf(before) : Infinity, 0, view);
      view.parent = parent;
    },
    remove(view, parent) {
      meddle("remove", view.node);
      demand(view.parent === parent, "not there");
      view.parent = takeOut(view) ?? null;
    },
    destroy: (view) => (demand(live.delete(view), "freed twice"), meddle("destroy", view.node)),
  });
  return { host, live, bound, stop };
}

test.each([
  ["edits the tree", false, true],
  ["throws", true, false],
  ["does both", true, true],
])("views mirror the tree when the renderer %s", (_, throws, edits) => {
  const move = fc.tuple(fc.nat(7), fc.nat(9), fc.nat(4));
  const deed = fc.record({
    moves: fc.array(move, { maxLength: edits ? 2 : 0 }),
    fails: fc.nat(3).map((n) => throws && n === 1),
  });
  const turn = fc.record({ moves: fc.array(move, { maxLength: 6 }), deeds: fc.array(deed, { maxLength: 8 }) });
  const property = fc.property(fc.array(turn, { minLength: 3 }), (turns) => {
    const nodes = named(8);
    const [root] = nodes;
    root.setChildren(nodes.slice(1, 6));
    const aside = root.addChild(new RectTransform({ name: "aside" }));
    const isWithin = (node, top) => node !== null && (node === top || isWithin(node.parent.value, top));
    const play = (moves) => {
      for (const [child, to, index] of moves) {
        const parent = to === 8 ? null : nodes[to % 9];
        if (!isWithin(parent, nodes[child]))
          parent ? parent.addChild(nodes[child], index) : nodes[child].setParent(null);
      }
    };
    let [waiting, failed] = [[], false];
    const { host, live, bound, stop } = mirror(root, () => {
      const { moves = [], fails } = waiting.shift() ?? {};
      play(moves);
      failed ||= fails;
      if (fails) throw FAULT;
    });
    for (const { moves, deeds } of turns) {
      [waiting, failed] = [[...deeds], false];
      let caught;
      try {
        batch(() => play(moves));
      } catch (error) {
        caught = error;
      }
      expect(caught).toBe(failed ? FAULT : undefined);
      waiting = [];
      // The next edit may come at once, or after more trouble.
      if (failed && moves.length % 2 === 0) continue;
      if (throws) aside.addChild(new RectTransform()).setParent(null);
      expect(host.children.map(ofView)).toEqual([ofNode(root)]);
      const shown = within(host);
      expect([live.size, bound.size, shown.every((view) => bound.has(view))]).toEqual([
        shown.length,
        shown.length,
        true,
      ]);
    }
    stop();
    expect([live.size, bound.size, host.children.length]).toEqual([0, 0, 0]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a node that can have no view does not hold up the views of other parents", () => {
  const [root, first, second, bad, good, inner] = named(6);
  root.setChildren([first, second]);
  const { host } = mirror(root, (name, node) => {
    if (name === "create" && node === bad) throw FAULT;
  });
  good.addChild(inner);
  expect(() => batch(() => (first.addChild(bad), second.addChild(good)))).toThrow(FAULT);
  expect(ofView(host.children[0].children[1])).toEqual(ofNode(second));
  bad.setParent(null);
  expect(host.children.map(ofView)).toEqual([ofNode(root)]);
});

test("stopping frees every view, though freeing one throws", () => {
  const { live, bound, stop } = mirror(new RectTransform({ children: named(3) }), (name) => {
    if (name === "stop" || name === "destroy") throw FAULT;
  });
  expect(stop).toThrow(FAULT);
  expect([live.size, bound.size]).toEqual([0, 0]);
});
