import { effect, signal } from "@preact/signals-core";
import fc from "fast-check";
import { CanvasScaler, fromJSON, RectTransform, SafeArea } from "rect-signals";
import {
  anyScreen,
  checkLayout,
  defineRule,
  devices,
  LayoutCheckError,
  noOverlap,
  onScreen,
  withinSafeArea,
} from "rect-signals/testing";
import { expect, test } from "vitest";
import { at, panels, pinned, screenOf, thrownBy, v } from "./nodes.js";

const failure = (build, options = {}) => thrownBy(() => checkLayout(build, { seed: 1, ...options }));

function screensTried(options) {
  const tried = [];
  checkLayout((screen) => (tried.push(screen), screenOf([], screen)), options);
  return tried;
}

test("two panels 180 wide in the top corners overlap on a narrow screen", () => {
  const error = failure(panels(180), { rules: [noOverlap()], width: [320, 1920] });
  expect(error).toBeInstanceOf(LayoutCheckError);
  expect(error.message).toMatchInlineSnapshot(`
    "The layout breaks on a 320x320 screen:
      noOverlap: "Screen/Left" overlaps "Screen/Right" by 40
    It fails at widths 320 to 359, and at every height.
    Replay with { seed: 1 }. The error's svg shows it."
  `);
  expect(error).toMatchObject({ code: "rule-broken", seed: 1, screen: v(320) });
  expect(error.findings).toMatchObject([{ rule: "noOverlap", paths: ["Screen/Left", "Screen/Right"], amount: 40 }]);
  expect(error.svg).toMatch(/<g class="findings".*Screen\/Left.*Screen\/Right/);
  expect(Object.keys(error)).not.toContain("svg");
});

test("the error gives the widths and heights over which the failure holds", () => {
  const error = failure(panels(250));
  expect([error.widths, error.heights]).toEqual([[[320, 499]], [[320, 2160]]]);
  expect(error.message).toContain("It fails at widths 320 to 499, and at every height.");
});

test("each band of a failure has its range, and another failure has none", () => {
  const build = (screen) => {
    if (screen.x > 3000) return screenOf([at("Banner", 0, 0, 9000, 9)], screen);
    const isBad = screen.y < 700 && (screen.x <= 400 || (screen.x >= 768 && screen.x < 780));
    return panels(isBad ? 0.6 * screen.x : 10)(screen);
  };
  const error = failure(build);
  expect(error.widths).toEqual([
    [320, 400],
    [768, 779],
  ]);
  expect(error.message).toContain("widths 320 to 400 and 768 to 779, and at heights 320 to 699.");
});

test.each([
  ["its own size", (screen) => ({ sizeDelta: screen })],
  ["a scaler", (screen) => ({ components: [new CanvasScaler({ screenSize: screen })] })],
])("a layout that grows and never shrinks fails, on a root with %s", (_, sized) => {
  const build = (screen) => {
    const bar = at("Bar", 0, 0, 0, 40);
    const root = screenOf([bar], v(0), sized(screen));
    effect(() => void (bar.width.value = Math.max(bar.width.peek(), root.width.value / 2)));
    return root;
  };
  const error = failure(build);
  expect(error).toMatchObject({ screen: v(320), resizedFrom: v(3840, 2160), widths: [[320, 1919]] });
  expect(error.message).toContain("320x320 screen, once it has been resized to 3840x2160 and back:");
  expect(error.svg).toContain("Screen/Bar 1920x40");
  expect(() => checkLayout(build, { resize: false, runs: 0 })).not.toThrow();
});

test("a layout that is built for one screen is not judged on another", () => {
  expect(() => checkLayout((screen) => panels(screen.x / 2)(screen), { seed: 1 })).not.toThrow();
});

test("at 150 wide they pass, under every default rule too", () => {
  expect(() => checkLayout(panels(150), { rules: [noOverlap()], width: [320, 1920], seed: 1 })).not.toThrow();
  expect(() => checkLayout(panels(150))).not.toThrow();
});

test.each([1, 2, 3])("shrinks to the exact start of a band of failing sizes, with seed %i", (seed) => {
  const build = (screen) => panels(screen.x >= 701 && screen.x < 900 && screen.y >= 555 ? 500 : 10)(screen);
  expect(failure(build, { seed }).screen).toEqual({ x: 701, y: 555, insets: { left: 0, right: 0, top: 0, bottom: 0 } });
});

test("tries the ends of the ranges and each device within them, and nothing outside", () => {
  const tried = screensTried({ width: [350.5, 900], height: [300, 900], seed: 1 });
  const sizes = tried.map(({ x, y }) => `${x}x${y}`);
  expect(sizes).toEqual(expect.arrayContaining(["350.5x300", "350.5x900", "900x300", "900x900", "393x852", "667x375"]));
  expect(new Set(sizes).size).toBeGreaterThan(60);
  expect(tried.filter(({ x, y }) => x < 350.5 || x > 900 || y < 300 || y > 900)).toEqual([]);
  expect(screensTried({ runs: 0 })).toHaveLength(4 + devices.length);
});

test("the seed replays the same screens", () => {
  expect(screensTried({ seed: 7 })).toEqual(screensTried({ seed: 7 }));
  expect(screensTried({ seed: 7 })).not.toEqual(screensTried({ seed: 8 }));
});

test("users' arbitraries reach build, and shrink", () => {
  const build = (screen, { slots, label }) => screenOf([at(`Bar${label}`, 0, 0, slots * 50, 50)], screen);
  const arbitraries = { slots: fc.integer({ min: 1, max: 12 }), label: fc.string() };
  const error = failure(build, { rules: [onScreen()], width: 400, arbitraries });
  expect(error.values).toEqual({ slots: 9, label: "" });
  expect(error.message).toContain('with {"slots":9,"label":""}');
  const single = { rules: [onScreen()], width: 400, arbitraries: fc.nat(20) };
  expect(failure((screen, slots) => build(screen, { slots, label: "" }), single).values).toBe(9);
});

test("devices bring their insets, which stay only when the failure needs them", () => {
  const build = (margin) => (screen) =>
    screenOf([pinned("Clock", v(0.5, 1), 80, 20, { anchoredPosition: v(0, -margin(screen)) })], screen);
  const rules = [withinSafeArea()];
  expect(
    failure(
      build(() => 30),
      { rules },
    ).message,
  ).toContain("320x320 screen (insets: top 59, bottom 34)");
  expect(() =>
    checkLayout(
      build(({ insets }) => insets.top),
      { rules, seed: 1 },
    ),
  ).not.toThrow();
});

function inSafeArea(screen, options = {}) {
  const children = [pinned("Clock", v(0, 1), 80, 20), pinned("Jump", v(1, 0), 80, 20)];
  return screenOf([at("Safe", 0, 0, 0, 0, { components: [new SafeArea(options)], children })], screen);
}

test("a SafeArea is given each screen's insets, unless it has its own", () => {
  const options = { rules: [withinSafeArea(), noOverlap()], seed: 1 };
  expect(() => checkLayout((screen) => inSafeArea(screen), options)).not.toThrow();
  const kept = inSafeArea(v(1));
  expect(() => checkLayout((screen) => ((kept.sizeDelta.value = screen), kept), options)).not.toThrow();
  const arbitraries = fc.record({ top: fc.nat(40) });
  expect(() =>
    checkLayout((screen, insets) => inSafeArea(screen, { insets }), { ...options, arbitraries }),
  ).not.toThrow();
  expect(failure((screen) => inSafeArea(screen, { bottom: false }), options).findings).toMatchObject([
    { paths: ["Screen/Safe/Jump"] },
  ]);
});

test.each([150, 180])("every tree is disposed, with panels %i wide", (width) => {
  const name = signal("before");
  const roots = [];
  const build = (screen) => (roots.push(screenOf([panels(width)(screen)], screen, { name })), roots.at(-1));
  (width === 180 ? failure : checkLayout)(build);
  name.value = "after";
  expect(new Set(roots.map((root) => root.name.value))).toEqual(new Set(["before"]));
});

test("one tree that build resizes and returns again keeps following its signals", () => {
  const size = signal(v(1000));
  const root = panels(180)(size);
  expect(failure((screen) => ((size.value = screen), root), { width: [200, 2000] }).screen.x).toBe(200);
  size.value = v(777);
  expect(root.width.value).toBe(777);
});

test("an error from build comes with the smallest screen that causes it", () => {
  const cause = new RangeError("no columns");
  const error = failure((screen) => {
    if (screen.x > 1000) throw cause;
    return screenOf([], screen);
  });
  expect(error).toMatchObject({ code: "check-threw", cause, screen: { x: 1001 }, widths: [[1001, 3840]] });
  expect(error.message).toContain("RangeError: no columns");
});

test("a failure that does not come back is still reported, with its cause", () => {
  let calls = 0;
  const error = failure((screen) => {
    if (calls++ === 0) throw new Error("cold cache");
    return screenOf([], screen);
  });
  expect(error.message).toContain("cold cache");
  calls = 0;
  expect(failure((screen) => panels(calls++ === 0 ? 180 : 10)(screen)).message).toContain("overlaps");
});

test("a selector must match on some screen, not on all", () => {
  const build = (screen) => screenOf(screen.x > 1000 ? [at("Sidebar", 0, 0, 9, 9)] : [], screen);
  const rules = (only) => [defineRule("any", () => true, { only })];
  expect(() => checkLayout(build, { rules: rules("Sidebar") })).not.toThrow();
  expect(failure(build, { rules: rules("Sidbar") }).code).toBe("nothing-selected");
});

test.each([
  [panels(1), { width: [900, 300] }, "width must be"],
  [panels(1), { height: [0, Infinity] }, "height must be"],
  [panels(1), { widths: [1, 2] }, 'unknown option "widths"'],
  [panels(1), { arbitraries: { count: 3 } }, "arbitraries must be"],
  [panels(1), { runs: 0.5 }, "runs must be"],
  [async (screen) => panels(1)(screen), {}, "not a promise"],
  [screenOf([]), {}, "build must be"],
])("bad input %# is refused", (build, options, words) => expect(() => checkLayout(build, options)).toThrow(words));

test("anyScreen keeps to its ranges, gives insets that suit the orientation, and shrinks", () => {
  const screens = fc.sample(anyScreen({ width: [320, 1000], height: [320, 1000] }), { seed: 1, numRuns: 500 });
  expect(screens.filter(({ x, y }) => Math.min(x, y) < 320 || Math.max(x, y) > 1000)).toEqual([]);
  expect(new Set(screens.filter(({ insets }) => insets.left > 0).map(({ x, y }) => x > y))).toEqual(new Set([true]));
  const result = fc.check(
    fc.property(anyScreen(), ({ x }) => x < 1234),
    { seed: 1 },
  );
  expect(result.counterexample).toMatchObject([{ x: 1234, y: 320 }]);
});

test("the screen serves as a vector in a scene", () => {
  const seen = [];
  checkLayout((screen) => (seen.push(screen), fromJSON({ version: 1, root: { sizeDelta: screen } })), { runs: 0 });
  expect(seen[0]).toEqual(v(320, 320));
  expect(seen.some(({ insets }) => insets.top > 0)).toBe(true);
});

test("a tree that build keeps returning outlives a check of one screen", () => {
  const name = signal("Before");
  const root = new RectTransform({ name });
  checkLayout(() => root, { width: 400, height: 400, runs: 0 });
  name.value = "After";
  expect(root.path).toBe("After");
});
