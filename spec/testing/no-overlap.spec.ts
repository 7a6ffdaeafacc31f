import fc from "fast-check";
import { CanvasScaler, ContentSizeFitter, HorizontalLayoutGroup, LayoutElement, Text } from "rect-signals";
import { findViolations, noOverlap } from "rect-signals/testing";
import { describe, expect, test } from "vitest";
import { overlappingPairs } from "../../lib/testing/geometry/overlapping-pairs.js";
import { shapeOf } from "../../lib/testing/geometry/shape.js";
import { at, found, panels, pinned, screenOf, stretched, v } from "./nodes.js";

const overlaps = (children, options?) => found(screenOf(children), noOverlap(options));

test("reports the shortest move that parts two siblings", () => {
  expect(overlaps([at("A", 0, 0, 100, 100), at("B", 70, 10, 100, 100)])).toEqual([["A", "B", 30]]);
});

test("edges that touch are no overlap, even after rounding", () => {
  const thirds = [0, 1, 2].map((i) => at(`${i}`, 0, 0, 0, 0, { anchorMin: v(i / 3, 0), anchorMax: v((i + 1) / 3, 1) }));
  expect(overlaps([at("Row", 0.1, 0.7, 100, 40, { rotation: 31, children: thirds })], { strict: true })).toEqual([]);
});

test("turned nodes are judged by their shapes, not their bounding boxes", () => {
  const diamond = (x, y) => at("Diamond", x, y, 100, 100, { rotation: 45 });
  expect(overlaps([diamond(0, 0), diamond(75, 75)])).toEqual([]);
  expect(overlaps([at("Square", 0, 0, 100, 100), diamond(110, 0)])).toEqual([["Square", "Diamond", 10.711]]);
});

test("skips what is inactive, scaled to nothing or exempt", () => {
  const over = (more) => [at("A", 0, 0, 100, 100), at("B", 50, 0, 100, 100, more)];
  expect(overlaps(over({ active: false }))).toEqual([]);
  expect(overlaps([at("Hidden", 0, 0, 300, 300, { active: false, children: over({}) })])).toEqual([]);
  expect(overlaps(over({ localScale: v(0) }))).toEqual([]);
  expect(overlaps(over({}), { except: "B" })).toEqual([]);
});

describe("is quiet, unless strict, on", () => {
  const card = (name, more = {}) =>
    at(name, 0, 0, 0, 0, { components: [new LayoutElement({ minWidth: 60, ...more })] });
  const row = (options, children) => [
    at("Row", 0, 0, 100, 40, { components: [new HorizontalLayoutGroup(options)], children }),
  ];
  const badge = () =>
    pinned("Badge", v(1), 20, 20, { pivot: v(0.5), components: [new LayoutElement({ ignoreLayout: true })] });
  test.each([
    ["a stretched background", () => [stretched("Back"), at("Wide", 0, 0, 900, 50)]],
    ["an inset background", () => [stretched("Back", { sizeDelta: v(-8) }), pinned("Corner", v(0), 50, 50)]],
    ["a label on an icon", () => [at("Label", 0, 10, 40, 20), at("Icon", 0, 0, 40, 40)]],
    ["a divider", () => [at("Row", 0, 0, 90, 20), at("Line", 0, 10, 90, 2)]],
    ["a stack of equal pages", () => [at("One", 0, 0, 90, 90), at("Two", 0, 0, 90, 90)]],
    ["a hand of cards", () => row({ spacing: -20 }, [card("A"), card("B")])],
    ["a badge that ignores layout", () => row({}, [card("A"), badge()])],
    [
      "an empty container",
      () => [at("Empty", 0, 0, 100, 100, { children: [at("Far", 200, 0, 50, 50)] }), at("B", -60, 0, 50, 50)],
    ],
  ])("%s", (_name, children) => {
    expect(overlaps(children())).toEqual([]);
    expect(overlaps(children(), { strict: true })).toHaveLength(1);
  });
});

describe("a node wholly inside a sibling", () => {
  const pairs = (root) => found(root, noOverlap()).map(([a, b]) => `${a} ${b}`);
  const small = v(320, 480);
  const opposite = () => [pinned("A", v(0, 1), 320, 100), pinned("B", v(1, 1), 80, 60)];
  const dialog = () => [at("A", 0, 0, 400, 500), pinned("B", v(1, 1), 40, 40)];
  const card = (...others) => {
    const components = [new LayoutElement({ preferredWidth: 300, preferredHeight: 200 }), ...others];
    const badge = pinned("B", v(1), 20, 20, { anchoredPosition: v(-25) });
    return at("Card", 0, 0, 0, 0, { components, children: [at("A", 0, 0, 280, 160), badge] });
  };
  const rowOf = (member, childForceExpandWidth) => {
    const group = new HorizontalLayoutGroup({ childForceExpandWidth, childForceExpandHeight: false });
    return stretched("Row", { components: [group], children: [member] });
  };
  const bar = (name, height) => pinned(name, v(0, 1), 0, height, { anchorMax: v(1) });

  test("is a collision when panels pinned to opposite edges coincide", () => {
    expect(found(panels(320)(small), noOverlap())).toEqual([["Left", "Right", 100]]);
  });

  test.each([
    ["one panel swallows that of the opposite edge", opposite],
    ["a dialog swallows a corner's button", dialog],
    ["a group stretches their parent", () => [rowOf(card(), true)]],
    ["that happens in a parent that stretches", () => [stretched("Page", { children: dialog() })]],
    ["opposite edges meet in a parent of a fixed size", () => [at("Card", 0, 0, 320, 100, { children: opposite() })]],
    [
      "a pane shrinks until it is under a panel",
      () => [pinned("A", v(0, 0.5), 300, 480), stretched("B", { sizeDelta: v(-200, -100) })],
    ],
    [
      "they hang from empty containers at opposite edges",
      () => ["A", "B"].map((name, x) => pinned("", v(x, 1), 0, 0, { children: [pinned(name, v(x, 1), 320, 100)] })),
    ],
    [
      "a member of a row outgrows its place",
      () => {
        const fitter = new ContentSizeFitter({ horizontalFit: "preferredSize" });
        const wide = at("A", 0, 0, 0, 0, { components: [new LayoutElement({ preferredWidth: 900 }), fitter] });
        const narrow = at("B", 0, 0, 0, 0, { components: [new LayoutElement({ minWidth: 20 })] });
        return [stretched("Row", { components: [new HorizontalLayoutGroup()], children: [wide, narrow] })];
      },
    ],
  ])("is a collision when %s", (_, children) => {
    expect(pairs(screenOf(children(), small))).toEqual(["A B"]);
  });

  test.each([
    ["they share an anchor", () => [pinned("Card", v(1), 200, 100), pinned("Badge", v(1), 20, 20)]],
    ["the outer one stretches past the inner one's anchor", () => [bar("Bar", 60), pinned("Menu", v(1), 40, 40)]],
    ["they coincide, and the first stretches", () => [bar("Bar", 60), pinned("Title", v(0.5, 1), 320, 60)]],
    ["they coincide, and the second stretches", () => [pinned("Title", v(0.5, 1), 320, 60), bar("Bar", 60)]],
    ["their parent has a fixed size", () => [at("Card", 0, 0, 320, 480, { children: dialog() })]],
    ["their parent has its preferred size in a group", () => [rowOf(card(), false)]],
    [
      "their parent is fitted",
      () => [card(new ContentSizeFitter({ horizontalFit: "preferredSize", verticalFit: "preferredSize" }))],
    ],
    [
      "it is on the empty end of a label, in a parent of a fixed size",
      () => {
        const children = opposite();
        children[0].addComponent(new Text({ text: "Volume" }));
        return [at("Row", 0, 0, 320, 100, { children })];
      },
    ],
  ])("is intended when %s", (_, children) => {
    expect(pairs(screenOf(children(), small))).toEqual([]);
  });

  test("is intended along an axis that the canvas keeps at one length", () => {
    const canvas = (matchWidthOrHeight) => {
      const options = { screenSize: small, referenceResolution: small, matchWidthOrHeight };
      const components = [new CanvasScaler({ uiScaleMode: "scaleWithScreenSize", ...options })];
      return screenOf([pinned("A", v(0.5, 1), 320, 60), pinned("B", v(1), 40, 40)], small, { components });
    };
    expect([0, 1].map((match) => pairs(canvas(match)))).toEqual([[], ["A B"]]);
  });
});

test("a pane that leaves too little room for a header is no background", () => {
  const pane = stretched("Pane", { sizeDelta: v(0, -64), pivot: v(0.5, 0) });
  expect(overlaps([pinned("Header", v(0.5, 1), 800, 80), pane])).toEqual([["Header", "Pane", 16]]);
});

test("the children of empty containers meet as siblings", () => {
  const holder = (name, x) => at("Holder", x, 0, 0, 0, { children: [at(name, 0, 0, 100, 100)] });
  expect(overlaps([holder("A", 0), holder("B", 80)])).toEqual([["A", "B", 20]]);
});

test("agrees with edge crossings under any turn, skew and flip", () => {
  const side = (a, b, p) => Math.sign((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x));
  const edges = (quad) => quad.map((point, i) => [point, quad[(i + 1) % 4]]);
  const cross = (p, q) =>
    edges(p).some(([a, b]) =>
      edges(q).some(([c, d]) => side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b)),
    );
  const inside = (p, q) => new Set(edges(q).map(([a, b]) => side(a, b, p[0]))).size === 1;
  const scale = fc.constantFrom(1, -1, 0.5, 2.5);
  const pose = { rotation: fc.integer({ min: 0, max: 359 }), localScale: fc.record({ x: scale, y: scale }) };
  const length = fc.integer({ min: 1, max: 200 });
  const child = fc.record({ ...pose, x: length, y: length, width: length, height: length });

  const law = fc.property(
    fc.record(pose),
    fc.array(child, { minLength: 2, maxLength: 25, size: "max" }),
    (parentPose, specs) => {
      // The uneven offsets keep edges from meeting exactly, where the two methods may differ.
      const children = specs.map(({ x, y, width, height, ...more }, i) =>
        at(
          `${i}`,
          x + Math.sin(i + 1),
          y + Math.cos(i * i),
          width + Math.sqrt(i + 0.3),
          height + 0.37 * Math.sin(i),
          more,
        ),
      );
      const root = screenOf(children, v(800), parentPose);
      const quads = children.map((node) => node.worldCorners.value);
      const isDivider = ({ rect: { value } }) =>
        Math.min(value.width, value.height) <= 2 && Math.max(value.width, value.height) > 16;
      const dividers = new Set(quads.filter((_, i) => isDivider(children[i])));
      for (const strict of [false, true]) {
        const meet = (p, q) =>
          strict ? cross(p, q) || inside(p, q) || inside(q, p) : cross(p, q) && !dividers.has(p) && !dividers.has(q);
        const expected = quads.flatMap((p, i) => quads.flatMap((q, j) => (i < j && meet(p, q) ? [`${i},${j}`] : [])));
        const pairs = found(root, noOverlap({ strict, tolerance: 0 }), { limit: Infinity }).map(
          ([a, b]) => `${a},${b}`,
        );
        expect(pairs.sort()).toEqual(expected.sort());
      }
    },
  );
  fc.assert(law, { seed: 1, numRuns: 150 });
});

describe("looks at 10,000 siblings fewer than 200 times each", () => {
  test.each([
    ["a row", (i) => at("", i * 10, 0, 10, 500)],
    ["a column", (i) => at("", 0, i * 10, 5000, 10)],
    ["a grid", (i) => at("", (i % 100) * 10, Math.floor(i / 100) * 10, 10, 10)],
    ["slanted slats", (i) => at("", i * 2, 0, 50_000, 1, { rotation: 45 })],
    ["a fan", (i) => at("", 0, 0, 10_000, 1, { pivot: v(-1, 0.5), rotation: i * 0.036 })],
    ["a grid at all angles", (i) => at("", (i % 100) * 15, Math.floor(i / 100) * 15, 10, 10, { rotation: i * 37 })],
    ["one pile", () => at("", 0, 0, 10, 10)],
    ["nested squares", (i) => at("", 0, 0, i + 1, i + 1)],
  ])("%s", (_name, make) => {
    let reads = 0;
    const shapes = Array.from({ length: 10_000 }, (_, i) => {
      const { corners, slabs, area } = shapeOf(make(i).worldCorners.value);
      // Every comparison with a shape starts by reading its slabs.
      return {
        corners,
        area,
        get slabs() {
          return (reads++, slabs);
        },
      };
    });
    const nestings = shapes.map(() => ({ footing: [[0.5, 0.5]] as const, shelter: [[0, 1]] as const }));
    expect([...overlappingPairs(shapes, 0.001, nestings)]).toEqual([]);
    expect(reads).toBeLessThan(200 * shapes.length);
  });
});

test("stops at the limit when everything overlaps", () => {
  const pile = screenOf(Array.from({ length: 10_000 }, (_, i) => at("", i / 100, 0, 200, 200)));
  expect(findViolations(pile, [noOverlap()])).toHaveLength(100);
});
