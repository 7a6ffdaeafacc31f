import {
  DrawOrder,
  HorizontalLayoutGroup,
  Image,
  LayoutElement,
  monospace,
  Popover,
  RectMask,
  RectTransform,
  Text,
} from "rect-signals";
import { findViolations, minTapSize, noCollapsedContent, noOverlap, noSplitWords } from "rect-signals/testing";
import { describe, expect, test } from "vitest";
import { at, found, pinned, screenOf, stretched, v } from "./nodes.js";

const clear = { r: 1, g: 1, b: 1, a: 0 };
const LOOKS = {
  Picture: { image: {} },
  Clear: { image: { color: clear } },
  Faded: { opacity: 0 },
  Label: { text: {} },
  Right: { text: { align: v(1, 0) } },
  Button: { image: {}, control: true },
  Toggle: { control: true },
};
/** By the first word of a node's name. Any other node draws nothing. */
const lookOf = (node) => LOOKS[node.name.value.split(" ")[0]] ?? {};
const summary = (findings) => findings.map(({ rule, nodes }) => `${rule}: ${nodes.map((node) => node.name.value)}`);
const faults = (...children) => summary(findViolations(screenOf(children), undefined, { lookOf }));
const text = (words, more = {}) => ({
  components: [new Text({ text: words, measurer: monospace({ charWidth: 10, lineHeight: 20 }), ...more })],
});

describe("only what is drawn counts", () => {
  const beside = (name, more = {}) => faults(at("Picture", 0, 0, 100, 100), at(name, 60, 0, 100, 100, more));

  test("what is clear, faded or draws nothing is in nobody's way", () => {
    expect(beside("Picture B")).toEqual(["noOverlap: Picture,Picture B"]);
    expect([...beside("Clear"), ...beside("Nothing")]).toEqual([]);
    expect(beside("Faded", { children: [stretched("Picture B")] })).toEqual([]);
  });

  test("only a picture is wrong for being inside out", () => {
    const track = (margin) =>
      at("Nothing", 0, 0, -10, 90, { children: [stretched("Picture", { sizeDelta: v(margin) })] });
    expect([faults(track(20)), faults(track(0))]).toEqual([[], ["noNegativeSize: Picture"]]);
  });

  test("a container is looked through, unless a background paints it", () => {
    const holding = (child) => beside("Nothing", { children: [child] });
    expect(holding(at("Picture B", 20, 0, 40, 40))).toEqual([]);
    expect(holding(at("Picture B", -20, 0, 40, 40))).toEqual(["noOverlap: Picture,Picture B"]);
    expect(holding(stretched("Picture B"))).toEqual(["noOverlap: Picture,Nothing"]);
  });

  test("a mask that draws nothing takes up what shows through it", () => {
    const masking = (x) =>
      beside("Nothing", { components: [new RectMask()], children: [at("Picture B", x, 0, 200, 40)] });
    expect([masking(100), masking(80)]).toEqual([[], ["noOverlap: Picture,Nothing"]]);
  });

  test("a node may leave a parent that cannot be seen, but not the picture under that", () => {
    const at_ = (x) => at("Nothing", 0, 0, 20, 20, { children: [at("Picture B", x, 0, 40, 40)] });
    expect(faults(at("Picture", 0, 0, 200, 200, { children: [at_(50)] }))).toEqual([]);
    expect(faults(at("Picture", 0, 0, 200, 200, { children: [at_(90)] }))).toEqual(["withinParent: Picture B"]);
  });

  test("text takes up its letters, not its box", () => {
    const row = (name) => faults(at(name, 0, 0, 200, 20, text("Volume")), at("Picture", 100, 0, 100, 20));
    expect(row("Label")).toEqual([]);
    expect(row("Right")).toEqual(["noOverlap: Right,Picture"]);
    expect(faults(at("Label", 0, 0, 2000, -5, text(" ")))).toEqual([]);
  });

  test("text that may overflow is not short of room", () => {
    const root = screenOf([at("Label", 0, 0, 50, 20, text("New game"))]);
    const rules = (mayOverflow) =>
      summary(findViolations(root, undefined, { lookOf: () => ({ text: { mayOverflow } }) }));
    expect([rules(false), rules(true)]).toEqual([["contentFits: Label"], []]);
  });

  test("leaving a full-screen picture and the screen is one finding", () => {
    expect(faults(stretched("Picture", { children: [at("Picture B", 400, 0, 40, 40)] }))).toEqual([
      "onScreen: Picture B",
    ]);
  });
});

describe("a control that covers another", () => {
  const group = (name, ...children) => at(name, 0, 0, 400, 400, { children });

  test("is one finding, wherever the two are in the tree", () => {
    const root = screenOf([at("Button A", 0, 0, 100, 40), at("Button B", 20, 0, 100, 40)]);
    expect(findViolations(root, undefined, { lookOf }).map(({ message }) => message)).toEqual([
      '"Screen/Button B" covers 80% of "Screen/Button A", and both are controls',
    ]);
    expect(found(root, noOverlap(), { lookOf })).toEqual([["Button A", "Button B", 40]]);
    expect(faults(group("Picture", at("Button A", 0, 0, 40, 40)), at("Button B", 0, 0, 100, 100))).toEqual([
      "noCoveredControls: Button A,Button B",
    ]);
  });

  test.each([
    ["a close button on a card", () => [at("Button A", 0, 0, 200, 100), at("Button B", 80, 30, 20, 20)]],
    ["a blocker", () => [at("Button A", 0, 0, 100, 40), stretched("Button B")]],
    ["a dialog", () => [at("Button A", 0, 0, 100, 40), group("Picture", at("Button B", 0, 0, 100, 40))]],
    ["a faded page", () => [at("Button A", 0, 0, 100, 40), group("Faded", at("Button B", 0, 0, 100, 40))]],
    [
      "a row that is scrolled out of view",
      () => [
        at("Window", 0, 100, 100, 100, { components: [new RectMask()], children: [at("Button A", 0, -100, 100, 40)] }),
        at("Button B", 0, 0, 100, 40),
      ],
    ],
  ])("is not %s", (_, children) => expect(faults(...children())).toEqual([]));

  test("is found below the fold of a list that holds both", () => {
    const children = [at("Button A", 0, -500, 100, 40), at("Button B", 20, -500, 100, 40)];
    expect(faults(at("List", 0, 0, 200, 100, { components: [new RectMask()], children }))).toEqual([
      "noCoveredControls: Button A,Button B",
    ]);
  });

  test("is as small as its own mask leaves it", () => {
    const masked = at("Mask", 0, 0, 100, 100, {
      components: [new RectMask()],
      children: [at("Button B", 0, 0, 400, 400)],
    });
    expect(faults(at("Button A", 0, 0, 400, 100), masked)).toEqual([]);
  });

  test("follows the draw order", () => {
    const components = [new DrawOrder({ order: 1 })];
    expect(faults(at("Button A", 0, 0, 200, 100, { components }), at("Button B", 0, 0, 20, 20))).toEqual([
      "noCoveredControls: Button B,Button A",
    ]);
  });
});

test("a control's pictures are one drawing, and its words are not part of it", () => {
  const toggle = (part) => at("Toggle", 0, 0, 100, 20, { children: [at("Picture", 0, 0, 40, 20), part] });
  expect(faults(toggle(at("Picture B", 15, 3, 30, 30)))).toEqual([]);
  expect(faults(toggle(at("Label", 30, 0, 40, 20, text("Mute"))))).toEqual(["noOverlap: Picture,Label"]);
});

test("the targets of minTapSize are the controls", () => {
  const root = screenOf([at("Button", 0, 0, 40, 40), at("Picture", 99, 0, 9, 9)]);
  expect(found(root, minTapSize(), { lookOf })).toEqual([["Button", 4]]);
});

test("a lifted node floats over its neighbours and out of its mask, but must stay on the screen", () => {
  const menu = (y, lifted) => {
    const children = [
      at("Row", 0, 0, 100, 40),
      at("Menu", 0, y, 100, 200, { components: [new DrawOrder({ lifted })] }),
    ];
    return summary(findViolations(screenOf([at("List", 0, 0, 100, 100, { components: [new RectMask()], children })])));
  };
  expect([menu(-110, true), menu(-250, false), menu(-250, true)]).toEqual([[], [], ["onScreen: Menu"]]);
});

describe("with no look, an ordinary slider is no finding", () => {
  const span = (name, from, to, more = {}) => stretched(name, { anchorMin: v(from, 0), anchorMax: v(to, 1), ...more });
  const knob = (value, more = {}) => pinned("Handle", v(value, 0.5), 24, 24, { pivot: v(0.5), ...more });
  const track = (...children) => at("Slider", 0, 0, 200, 8, { children });
  const band = { anchorMin: v(0, 0.25), anchorMax: v(1, 0.75) };

  test.each([
    ["a handle beside its fill", (value) => track(span("Fill", 0, value), knob(value))],
    ["a handle on its fill", (value) => track(span("Fill", 0, value, { children: [knob(1)] }))],
    ["a handle kept inside", (value) => track(span("Fill", 0, value), knob(value, { pivot: v(value, 0.5) }))],
    [
      "a handle as high as the track",
      (value) =>
        at("Slider", 0, 0, 200, 20, {
          children: [span("Fill", 0, value), span("Handle", value, value, { sizeDelta: v(20, 0) })],
        }),
    ],
    [
      "sizes in units",
      (value) => track(pinned("Fill", v(0, 0.5), 200 * value, 8), knob(0, { anchoredPosition: v(200 * value, 0) })),
    ],
    [
      "a thin track in a taller row",
      (value) => {
        const bar = stretched("Track", { ...band, children: [span("Fill", 0, value)] });
        return at("Slider", 0, 0, 200, 24, { children: [bar, knob(value)] });
      },
    ],
    [
      "Unity's own",
      (value) => {
        const fill = span("Fill", 0, value, { sizeDelta: v(10, 0) });
        const handle = span("Handle", value, value, { sizeDelta: v(20, 0) });
        const children = [
          stretched("Background", band),
          stretched("Fill Area", { ...band, sizeDelta: v(-20, 0), anchoredPosition: v(-5, 0), children: [fill] }),
          stretched("Handle Slide Area", { sizeDelta: v(-20, 0), children: [handle] }),
        ];
        return at("Slider", 0, 0, 160, 20, { children });
      },
    ],
  ])("%s", (_, slider) => {
    for (const value of [0, 0.01, 0.3, 0.5, 0.99, 1]) {
      for (const rotation of [0, 90]) {
        const root = screenOf([at("Pose", 0, 0, 300, 300, { rotation, children: [slider(value)] })]);
        expect(summary(findViolations(root)), `at ${value}`).toEqual([]);
      }
    }
  });

  test("but a toolbar's button is not a handle", () => {
    const children = [stretched("Back"), pinned("Title", v(0, 0.5), 280, 40), pinned("Menu", v(1, 0.5), 40, 40)];
    expect(summary(findViolations(screenOf([at("Bar", 0, 0, 300, 40, { children })])))).toEqual([
      "noOverlap: Title,Menu",
    ]);
  });
});

describe("noCollapsedContent", () => {
  const element = (options) => ({ components: [new LayoutElement(options)] });
  const rowOf = (...children) => {
    const group = new HorizontalLayoutGroup({ childForceExpandWidth: false, childForceExpandHeight: false });
    return screenOf([at("Row", 0, 0, 200, 64, { components: [group], children })]);
  };
  const full = () => at("Full", 0, 0, 0, 0, element({ minWidth: 200, minHeight: 20 }));

  test("is a default rule, and finds an icon that has a size but nothing to measure", () => {
    expect(findViolations(rowOf(at("Icon", 0, 0, 64, 64))).map(({ message }) => message)).toEqual([
      '"Screen/Row/Icon" is collapsed to 0x0 by its group. Give it a minimum width and height',
    ]);
  });

  test.each([
    ["an icon", () => element({ preferredWidth: 64, preferredHeight: 64 })],
    ["an image", () => ({ components: [new Image({ spriteSize: v(64) })] })],
    ["a label", () => text("Buy")],
  ])("finds %s that its neighbour leaves no room, once", (_, more) => {
    const root = rowOf(full(), new RectTransform({ name: "Lost", ...more() }));
    expect(summary(findViolations(root))).toEqual(["noCollapsedContent: Lost"]);
  });

  test.each([
    ["a flexible spacer", () => element({ flexibleWidth: 1 })],
    ["a fixed spacer", () => element({ preferredWidth: 20 })],
    ["a closed section", () => ({ ...element({ preferredWidth: 0, preferredHeight: 20 }), sizeDelta: v(64) })],
    ["an empty label", () => text("")],
    ["an empty list", () => ({ components: [new HorizontalLayoutGroup()], sizeDelta: v(64) })],
  ])("is quiet on %s", (_, more) => {
    expect(found(rowOf(full(), new RectTransform(more())), noCollapsedContent())).toEqual([]);
  });

  test("goes by the look where there is one", () => {
    const root = rowOf(at("Picture", 0, 0, 0, 0), at("Nothing", 0, 0, 64, 64));
    expect(found(root, noCollapsedContent(), { lookOf })).toEqual([["Picture"]]);
  });
});

describe("noSplitWords", () => {
  const split = (words, width) => findViolations(screenOf([at("A", 0, 0, width, 400, text(words))]), [noSplitWords()]);

  test("is a default rule, and names the word", () => {
    expect(findViolations(screenOf([at("A", 0, 0, 40, 400, text("Nun kaufen"))]))[0].message).toBe(
      '"Screen/A" is too narrow for "kaufen", which is split between lines',
    );
    expect(split("Купить", 40)).toHaveLength(1);
  });

  test.each(["kau kau fen", "ab\ncd\n\nef", "top-up", "設定を保存しますか", "ภาษาไทยง่าย"])(
    "is quiet on %j",
    (words) => {
      expect(split(words, 40)).toEqual([]);
    },
  );
});

test("checking a part of a tree does not look into the subtrees beside it", () => {
  const crowd = at("Crowd", 0, 0, 9, 9, { children: Array.from({ length: 100 }, () => at("", 0, 0, 1, 1)) });
  const root = screenOf([crowd, at("Panel", 0, 0, 9, 9)]);
  const asked = [];
  findViolations(root.find("Panel"), undefined, { lookOf: (node) => void asked.push(node.name.value) });
  expect(asked).toEqual(["Screen", "Panel"]);
});

test("text that shrinks or ends in an ellipsis has room, until it can give no more", () => {
  const rules = (more) =>
    summary(findViolations(screenOf([at("A", 0, 0, 60, 20, text("New game", { wrap: false, ...more }))])));
  expect([rules({ overflow: "ellipsis" }), rules({ minScale: 0.5 })]).toEqual([[], []]);
  expect([rules({}), rules({ minScale: 0.9 })]).toEqual([["contentFits: A"], ["contentFits: A"]]);
});

test("a popover may cover its neighbours and leave its parent", () => {
  const tip = at("Tip", 0, 0, 200, 60, { components: [new Popover()] });
  expect(findViolations(screenOf([at("A", 0, 0, 80, 40, { children: [tip] }), at("B", 0, -40, 80, 40)]))).toEqual([]);
});
