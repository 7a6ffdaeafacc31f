import { effect } from "@preact/signals-core";
import {
  AspectRatioFitter,
  CanvasScaler,
  ContentSizeFitter,
  HorizontalLayoutGroup,
  LayoutElement,
  MeasuredElement,
  monospace,
  Text,
} from "rect-signals";
import {
  contentFits,
  defineRule,
  findViolations,
  minTapSize,
  noDriverConflicts,
  noNegativeSize,
  noOverlap,
  onScreen,
  withinParent,
  withinSafeArea,
} from "rect-signals/testing";
import { describe, expect, test } from "vitest";
import { at, found, pinned, screenOf, stretched, thrownBy, v } from "./nodes.js";

describe("withinParent", () => {
  const inPanel = (child, options?, more = {}) =>
    found(screenOf([at("Panel", 0, 0, 200, 100, { children: [child], ...more })]), withinParent(options));

  test("names the edge and the distance", () => {
    const root = screenOf([at("Panel", 0, 0, 200, 100, { children: [at("Child", 0, -30, 50, 50)] })]);
    expect(findViolations(root)[0].message).toBe('"Screen/Panel/Child" is 5 past the bottom edge of "Screen/Panel"');
  });

  test("is exact in a turned and flipped parent", () => {
    const pose = { rotation: 30, localScale: v(-2, 1) };
    expect(inPanel(at("Child", 0, 0, 200, 100), { strict: true }, pose)).toEqual([]);
    expect(inPanel(at("Child", 5, 0, 200, 100), {}, pose)).toEqual([["Child", 10]]);
    expect(inPanel(at("Child", 0, 0, 100, 100, { rotation: 45 }))).toEqual([["Child", 20.711]]);
  });

  test.each([
    ["a shadow", () => stretched("Child", { sizeDelta: v(12) })],
    [
      "a covering image",
      () => at("Child", 0, 0, 0, 0, { components: [new AspectRatioFitter({ aspectMode: "envelopeParent" })] }),
    ],
    ["a tooltip", () => pinned("Child", v(0.5, 0), 300, 40, { pivot: v(0.5, 1) })],
    ["a badge", () => pinned("Child", v(1), 24, 24, { pivot: v(0.5), anchoredPosition: v(-4) })],
  ])("is quiet on %s, unless strict", (_name, child) => {
    expect(inPanel(child())).toEqual([]);
    expect(inPanel(child(), { strict: true })).toHaveLength(1);
  });

  test("a stretched node that its content widens is reported", () => {
    const components = [new LayoutElement({ minWidth: 260 }), new ContentSizeFitter({ horizontalFit: "minSize" })];
    expect(inPanel(stretched("Child", { components }))).toEqual([["Child", 30]]);
  });

  test("looks through an empty container", () => {
    const holding = (x) => at("Empty", 0, 0, 0, 0, { children: [at("Child", x, 0, 50, 50)] });
    expect(inPanel(holding(70))).toEqual([]);
    expect(inPanel(holding(80))).toEqual([["Child", 5]]);
  });
});

describe("onScreen", () => {
  const dialog = (more = {}) => at("Dialog", 0, 0, 900, 200, { children: [pinned("Close", v(1), 40, 40)], ...more });

  test("reports only the outermost node, and exempts a whole subtree", () => {
    expect(found(screenOf([dialog()]), onScreen())).toEqual([["Dialog", 50]]);
    expect(found(screenOf([dialog()]), onScreen({ only: "Close" }))).toEqual([["Close", 50]]);
    expect(found(screenOf([dialog()]), onScreen({ except: "Dialog" }))).toEqual([]);
  });

  test("measures in screen units under a scaler", () => {
    const components = [new CanvasScaler({ screenSize: v(1600, 1200), scaleFactor: 2 })];
    expect(found(screenOf([dialog()], v(0), { components }), onScreen())).toEqual([["Dialog", 100]]);
  });

  test("a subtree is judged against the top of its tree, and alone", () => {
    const root = screenOf([dialog(), dialog({ name: "Other" })]);
    expect(found(root.find("Dialog/Close"), onScreen())).toEqual([["Close", 50]]);
  });

  test("is quiet on a parked drawer, but not on one that is half out", () => {
    const drawer = (x) => screenOf([pinned("Drawer", v(0, 0.5), 200, 400, { anchoredPosition: v(x, 0) })]);
    expect(findViolations(drawer(-200))).toEqual([]);
    expect(found(drawer(-200), onScreen({ strict: true }))).toEqual([["Drawer", 200]]);
    expect(found(drawer(-100), onScreen())).toEqual([["Drawer", 100]]);
  });

  test("a background may bleed, but its children may not", () => {
    const back = stretched("Back", { sizeDelta: v(40), children: [pinned("Logo", v(1), 50, 50)] });
    expect(found(screenOf([back]), onScreen())).toEqual([["Logo", 20]]);
  });
});

describe("withinSafeArea", () => {
  const bar = (y) => {
    const children = [stretched("Back"), pinned("Title", v(0.5, 1), 100, 30, { anchoredPosition: v(0, y) })];
    return screenOf([stretched("Sky"), pinned("Bar", v(0.5, 1), 800, 100, { children })]);
  };

  test("lets backgrounds and bars run under the notch, but not their content", () => {
    expect(found(bar(-59), withinSafeArea(), { insets: { top: 59 } })).toEqual([]);
    expect(found(bar(-50), withinSafeArea(), { insets: { top: 59 } })).toEqual([["Title", 9]]);
  });

  test("its own insets come before the screen's", () => {
    expect(found(bar(0), withinSafeArea({ insets: { top: 20 } }), { insets: { top: 59 } })).toEqual([["Title", 20]]);
  });
});

describe("minTapSize", () => {
  test("measures on the screen, across a turned node's own sides", () => {
    const button = at("Button", 0, 0, 100, 60, { rotation: 45, localScale: v(-0.5) });
    expect(found(screenOf([button]), minTapSize(44))).toEqual([["Button", 14]]);
    expect(found(screenOf([button]), minTapSize(30))).toEqual([]);
  });

  test("takes a button with a stretched label as one target", () => {
    const button = at("Button", 0, 0, 40, 40, { children: [stretched("Label", { sizeDelta: v(-8) })] });
    expect(found(screenOf([button]), minTapSize(44))).toEqual([["Button", 4]]);
  });

  test("a named target that has collapsed is too small", () => {
    expect(found(screenOf([at("Play", 0, 0, 0, 50), at("Dot", 0, 0, 4, 4)]), minTapSize(44, { only: "Play" }))).toEqual(
      [["Play", 44]],
    );
  });
});

test("noNegativeSize finds margins that outgrow the parent, and lets flips be", () => {
  const root = screenOf([
    stretched("Pane", { sizeDelta: v(-820, 0) }),
    at("Flipped", 0, 0, 9, 9, { localScale: v(-1) }),
  ]);
  expect(found(root, noNegativeSize())).toEqual([["Pane", 20]]);
});

describe("contentFits", () => {
  const sized = (width, height, component, options?) =>
    found(screenOf([at("Box", 0, 0, width, height, { components: [component] })]), contentFits(options));

  test("a group needs its members' minimum, unless it is only a point to grow from", () => {
    const children = () => [0, 1].map(() => at("", 0, 0, 0, 0, { components: [new LayoutElement({ minWidth: 60 })] }));
    const row = (width) =>
      screenOf([at("Row", 0, 0, width, 40, { components: [new HorizontalLayoutGroup()], children: children() })]);
    expect([100, 120, 0].map((width) => found(row(width), contentFits()))).toEqual([[["Row", 20]], [], []]);
  });

  test("a preferred size may shrink, unless asked for", () => {
    expect(sized(50, 50, new LayoutElement({ preferredWidth: 80 }))).toEqual([]);
    expect(sized(50, 50, new LayoutElement({ preferredWidth: 80 }), { size: "preferred" })).toEqual([["Box", 30]]);
  });

  test("text may wrap, but needs the height of its lines", () => {
    const text = () =>
      new MeasuredElement({ preferredWidth: () => 300, preferredHeight: (width) => 20 * Math.ceil(300 / width) });
    expect(sized(100, 60, text())).toEqual([]);
    expect(sized(100, 40, text())).toEqual([["Box", 20]]);
  });

  test("a Text that does not wrap needs its whole width", () => {
    const text = (wrap) => new Text({ text: "New game", wrap, measurer: monospace({ charWidth: 10, lineHeight: 20 }) });
    expect(sized(50, 40, text(true))).toEqual([]);
    expect(sized(50, 30, text(true))).toEqual([["Box", 10]]);
    expect(sized(50, 40, text(false))).toEqual([["Box", 30]]);
  });

  test("content whose height ignores its width needs all of that width", () => {
    expect(sized(100, 20, new MeasuredElement({ preferredWidth: () => 300, preferredHeight: () => 20 }))).toEqual([
      ["Box", 200],
    ]);
  });
});

test("noDriverConflicts finds a fitter on a member whose size its group controls", () => {
  const item = at("Item", 0, 0, 0, 0, {
    components: [new LayoutElement({ minWidth: 9 }), new ContentSizeFitter({ horizontalFit: "minSize" })],
  });
  const group = new HorizontalLayoutGroup();
  const root = screenOf([item], v(100), { components: [group] });
  expect(found(root, noDriverConflicts())).toEqual([["Item"]]);
  expect(found(root, noDriverConflicts({ except: "Item" }))).toEqual([]);
  group.childControlWidth.value = false;
  expect(found(root, noDriverConflicts())).toEqual([]);
});

describe("selectors", () => {
  const leaf = (name, ...children) => at(name, 0, 0, 1, 1, { children });
  const root = screenOf([leaf("Menu", leaf("Row"), leaf("Row", leaf("OK (1)"))), leaf("SubMenu")]);
  const picks = (selection) =>
    findViolations(root, [defineRule("none", () => false, selection)]).map(({ paths }) => paths[0].slice(7));

  test.each([
    ["Menu", ["Menu"]],
    ["*Menu", ["Menu", "SubMenu"]],
    ["Menu/Row", ["Menu/Row[0]", "Menu/Row[1]"]],
    ["Row[1]/**", ["Menu/Row[1]", "Menu/Row[1]/OK (1)"]],
    ["Screen/**/OK (1)", ["Menu/Row[1]/OK (1)"]],
    [/Menu$/g, ["Menu", "SubMenu"]],
    [
      [root.find("SubMenu"), (node) => node.children.value.length === 2 && node !== root],
      ["Menu", "SubMenu"],
    ],
  ])("case %#", (only, paths) => expect(picks({ only })).toEqual(paths));

  test("one that matches nothing is an error, not a pass", () => {
    expect(thrownBy(() => picks({ only: "Mneu" }))).toMatchObject({
      code: "nothing-selected",
      message: expect.stringContaining("Mneu"),
    });
  });
});

test("a rule of one's own gives words, and may give an amount", () => {
  const narrow = defineRule(
    "narrow",
    (node) => node.width.value <= 700 || { message: "is too wide", amount: node.width.value - 700 },
  );
  expect(findViolations(screenOf([at("A", 0, 0, 9, 9)]), [narrow])).toMatchObject([
    { rule: "narrow", paths: ["Screen"], amount: 100, message: '"Screen" is too wide' },
  ]);
});

test("checking inside an effect subscribes it to nothing", () => {
  const root = screenOf([at("A", 0, 0, 9, 9)]);
  let runs = 0;
  const stop = effect(() => void (runs += 1 + findViolations(root).length));
  root.sizeDelta.value = v(5);
  stop();
  expect(runs).toBe(1);
});

test.each([
  [() => noOverlap({ exept: "A" }), 'unknown option "exept"'],
  [() => noOverlap({ tolerance: NaN }), "tolerance must be"],
  [() => minTapSize("44"), "size must be"],
  [() => withinSafeArea({ insets: { top: -1 } }), "insets.top must be"],
  [() => findViolations(screenOf([]), [noOverlap]), "such as [noOverlap()]"],
  [() => findViolations(screenOf([]), []), "one or more rules"],
  [() => findViolations({}), "must be a RectTransform"],
  [() => findViolations(screenOf([]), [onScreen({ only: 3 })]), "only must be"],
])("bad input %# is refused", (action, words) => expect(action).toThrow(words));
