import { batch, effect, signal } from "@preact/signals-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as core from "rect-signals";
import { applyEdit, layoutDifference } from "rect-signals/testing";
import { FILL, scrollView, TOP, v } from "./scroll-view.js";

const { defineComponent, fromJSON, listNodes, MeasuredElement, toJSON } = core;

// The view is 200 by 100, and 180 by 80 between its bars. Sizes are few and near those, so that an edit often changes
// what fits in one of the viewports and leaves the other as it was.

const linesOf = (length, width) => Math.ceil(length / Math.max(width, 1));

/** Components that read the application's signals. `wide` is read only at a width that the bar takes away. */
function application() {
  const inputs = { length: signal(380), wide: signal(190) };
  const heightAt = (width) => 40 * linesOf((width > 180 ? inputs.wide : inputs.length).value, width);
  class Pile extends defineComponent(core.LayoutGroup, "Pile", {}) {
    get heightFromWidth() {
      return true;
    }
    controlsSize() {
      return true;
    }
    measure(axis, members) {
      return axis === 0 ? {} : { preferred: Math.max(0, ...members.map((member) => member.preferred(1))) };
    }
    arrange(axis, members, size) {
      for (const member of members) member.place(axis, 0, axis === 0 && size > 180 ? inputs.wide.value : size);
    }
  }
  class Tall extends defineComponent(core.Fitter, "Tall", {}) {
    claim(tracker, node) {
      tracker.add(this, node, core.DrivenTransformProperties.SizeDeltaY);
    }
    fit(axis) {
      return heightAt(this.crossSize(axis));
    }
  }
  const Measured = () => new MeasuredElement({ preferredHeight: heightAt });
  return { inputs, options: { components: { Measured, Pile, Tall } } };
}

const of = fc.constantFrom;
const record = (model) => fc.record(model, { noNullPrototype: true });
const LENGTH = of(90, 100, 190, 200, 370, 380, 400, 410, 540);
const TEXT = of(9, 19, 20, 37, 38, 40, 41, 54).map((length) => "x".repeat(length));
const monospace = { charWidth: 10, lineHeight: 40 };

const OPTIONS = {
  Text: { text: TEXT, monospace: of(monospace) },
  Measured: {},
  LayoutElement: { preferredWidth: of(-1, 90, 95, 100, 105), preferredHeight: of(-1, 10, 45, 55, 90, 500) },
  VerticalLayoutGroup: { childControlWidth: of(true, true, false), childControlHeight: of(true, true, false) },
  HorizontalLayoutGroup: { spacing: of(0, 10), childControlHeight: of(true, true, false) },
  GridLayoutGroup: { cellSize: of(v(95, 55), v(100, 55), v(105, 55), v(50, 90)) },
  FlowLayoutGroup: {},
  Pile: {},
  ContentSizeFitter: {
    verticalFit: of("preferredSize"),
    horizontalFit: of("unconstrained", "unconstrained", "clamped"),
  },
  AspectRatioFitter: {
    aspectMode: of("widthControlsHeight", "heightControlsWidth"),
    aspectRatio: of(1.7, 1.9, 2.1, 2.4),
  },
  Tall: {},
};
const FIELDS = {
  active: fc.boolean(),
  sizeDelta: of(v(0, 0), v(0, 90), v(10, 0), v(95, 55), v(180, 0), v(190, 90)),
  anchorMin: of(v(0, 1), v(0, 0), v(1, 1)),
  anchorMax: of(v(1, 1), v(0, 1)),
  localScale: of(v(1, 1), v(1, 0.5)),
};

const anyOf = (...types) => fc.oneof(...types.map((type) => record({ type: of(type), ...OPTIONS[type] })));
const anyLeaf = anyOf("Text", "Text", "Measured", "LayoutElement");
const anyGroup = anyOf("VerticalLayoutGroup", ...Object.keys(OPTIONS).filter((type) => /Group|Pile/.test(type)));
const anyFitter = anyOf("ContentSizeFitter", "ContentSizeFitter", "ContentSizeFitter", "AspectRatioFitter", "Tall");

function anyNode(depth, fitted = fc.oneof({ arbitrary: of([]), weight: 4 }, fc.tuple(anyFitter))) {
  const node = (own, children) =>
    fc.tuple(own, fitted, children).map(([first, rest, children]) => ({ components: [first, ...rest], children }));
  const leaf = node(anyLeaf, of([]));
  if (depth === 0) return leaf;
  return fc.oneof(leaf, node(anyGroup, fc.array(anyNode(depth - 1), { minLength: 1, maxLength: 3 })));
}

const node = fc.nat(5);
const anyEdit = fc.oneof(
  record({ kind: of("input"), name: of("length", "wide"), value: LENGTH }),
  record({ kind: of("resize"), value: of(v(200, 100), v(190, 100), v(210, 100), v(200, 85), v(200, 125)) }),
  fc.oneof(
    ...Object.entries(FIELDS).map(([field, value]) => record({ kind: of("field"), node, field: of(field), value })),
  ),
  fc.oneof(
    ...Object.entries(OPTIONS).flatMap(([type, options]) =>
      Object.entries({ ...options, enabled: fc.boolean() })
        .filter(([option]) => option !== "monospace")
        .map(([option, value]) =>
          record({ kind: of("option"), type: of(type), index: node, option: of(option), value }),
        ),
    ),
  ),
  record({ kind: of("option"), type: of("Text"), index: node, option: of("text"), value: TEXT }),
  fc.oneof(
    record({ kind: of("addChild"), node, child: anyNode(1), index: of(0) }),
    record({ kind: of("remove", "reverseChildren"), node }),
    record({ kind: of("setParent"), node, parent: node, keepInPlace: of(false) }),
    record({ kind: of("addComponent"), node, component: fc.oneof(anyLeaf, anyGroup, anyFitter) }),
    record({ kind: of("removeComponent"), node, index: node }),
  ),
);

const EXPANDS = "autoHideAndExpandViewport";

/** Checks the view against a fresh build after each batch of edits. Under `framed`, the content is not the viewport's child. */
function check({ content: json, across = "autoHide", framed = false, watched = false, batches }) {
  const { inputs, options } = application();
  const { root, viewport, scroll } = scrollView({
    verticalScrollbarVisibility: EXPANDS,
    horizontalScrollbarVisibility: across,
    contentPath: framed ? "Viewport/Frame/Content" : "",
  });
  const content = { name: "Content", ...TOP, sizeDelta: v(0, 0), ...json };
  const top = fromJSON(
    { version: 1, root: framed ? { name: "Frame", ...FILL, children: [content] } : content },
    options,
  );
  viewport.setChildren([top]);
  if (watched) effect(() => listNodes(root).forEach(({ node }) => node.worldCorners.value));
  expect(scroll.parts.value.content).not.toBeNull();
  for (const edits of batches) {
    batch(() => {
      for (const edit of edits) {
        if (edit.kind === "input") inputs[edit.name].value = edit.value;
        else if (edit.kind === "resize") root.sizeDelta.value = edit.value;
        else applyEdit(top, edit, options);
      }
    });
    const fresh = fromJSON(toJSON(root), options);
    expect(layoutDifference(root, fresh)).toBeNull();
    fresh.dispose();
  }
}

test("bars that hide themselves end up as in a fresh build, whatever is done to the content", () => {
  const cases = record({
    content: anyNode(2, fc.tuple(anyFitter)),
    across: of("autoHide", EXPANDS),
    framed: of(false, false, true),
    watched: fc.boolean(),
    batches: fc.array(fc.array(anyEdit, { minLength: 1, maxLength: 2 }), { maxLength: 12, size: "max" }),
  });
  fc.assert(fc.property(cases, check), { seed: 1, numRuns: 400 });
});

const FITTED = { type: "ContentSizeFitter", verticalFit: "preferredSize" };
const write = (value) => [{ kind: "input", name: "wide", value }];

test.each([
  ["a fitter", { components: [{ type: "Tall" }] }, [write(410), write(190)]],
  ["a measure", { components: [{ type: "Measured" }, FITTED] }, [write(410), write(190)]],
  [
    "a group's arrangement",
    {
      components: [{ type: "Pile" }, FITTED],
      children: [{ components: [{ type: "Text", text: "x".repeat(40), monospace }] }],
    },
    [write(100), write(200)],
  ],
])("the bar follows a signal that %s reads only at the full width", (_, content, batches) => {
  check({ content, batches });
});

test("the horizontal bar follows content that was too wide only at the full height", () => {
  const fitter = { type: "AspectRatioFitter", aspectMode: "heightControlsWidth", aspectRatio: 2.4 };
  const ratio = (value) => [{ kind: "option", type: fitter.type, index: 0, option: "aspectRatio", value }];
  const switchOff = [{ kind: "field", node: 0, field: "active", value: false }];
  check({ content: { ...FILL, components: [fitter] }, across: EXPANDS, batches: [ratio(1.9), ratio(2.4), switchOff] });
});

test("content that is many viewports wide is not measured again to place a bar", () => {
  let measures = 0;
  const cell = () =>
    new core.RectTransform({ components: [new MeasuredElement({ preferredWidth: () => (measures++, 50) })] });
  const components = [new core.HorizontalLayoutGroup(), new core.ContentSizeFitter({ horizontalFit: "preferredSize" })];
  const children = Array.from({ length: 100 }, cell);
  const { content, viewport } = scrollView(
    { horizontalScrollbarVisibility: EXPANDS },
    { ...FILL, components, children },
  );
  expect(viewport.height.value).toBe(80);
  measures = 0;
  content.addChild(cell());
  expect([content.width.value, measures]).toEqual([5050, 1]);
});

test("a measure that reads the viewport settles", () => {
  let measures = 0;
  const { content, viewport } = scrollView({ verticalScrollbarVisibility: EXPANDS });
  content.addComponent(new core.ContentSizeFitter({ verticalFit: "preferredSize" }));
  content.addComponent(new MeasuredElement({ preferredHeight: () => (measures++, viewport.width.value) }));
  expect([viewport.width.value, content.height.value]).toEqual([180, 180]);
  expect(measures).toBeLessThan(20);
});
