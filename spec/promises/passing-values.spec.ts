import { batch, computed, effect } from "@preact/signals-core";
import { layoutEffect, RectTransform } from "rect-signals";
import { expect, test } from "vitest";
import { effectsRunOnceAndOnlyOnChange } from "../properties/laws.js";

test("a scroll view that is moved in place and loses its ScrollRect tells no effect of the size that it passed through", () => {
  const view = { components: [{ type: "ScrollRect", alignShortContent: "end" }], children: [{}] };
  const group = { components: [{ type: "LinearLayoutGroup" }], children: [{}, view] };
  const edits = [
    { kind: "setParent", node: 4, parent: 0, keepInPlace: true },
    { kind: "removeComponent", node: 5, index: 0 },
  ];
  effectsRunOnceAndOnlyOnChange({ version: 1, root: { children: [{ children: [{}, group] }] } }, [
    { kind: "reverseChildren", node: 1 },
    { kind: "batch", edits },
  ]);
});

test.each([
  [100, []],
  [50, [50]],
  [70, [70]],
])("a width of 100 that only a layout effect sees at 50, and that ends at %d, is heard as %j", (last, heard) => {
  const node = new RectTransform();
  const height = computed(() => node.height.value);
  layoutEffect(node, () => void node.rect.value);
  const seen = [];
  effect(() => void (seen.push(node.rect.value.width), height.value));
  batch(() => {
    // An earlier edit has the effect checked before the layout is.
    node.name.value = "Panel";
    node.width.value = 50;
    void node.layoutRect.value;
    node.width.value = last;
  });
  expect(seen.slice(1)).toEqual(heard);
});
