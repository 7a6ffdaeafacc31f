import { computed, signal } from "@preact/signals-core";
import { expect, test } from "vitest";
import { LayoutElement, RectTransform, VerticalLayoutGroup } from "rect-signals";
import { record } from "../promises/parts.js";

test("readers of an option keep following its signal after the component is removed", () => {
  const source = signal(1);
  const element = new LayoutElement({ minWidth: source });
  const node = new RectTransform({ components: [element] });
  const doubled = computed(() => element.minWidth.value * 2);
  const seen = record(() => doubled.value);
  node.removeComponent(element);
  source.value = 2;
  node.addComponent(element);
  source.value = 3;
  expect(seen).toEqual([4, 6]);
});

test("an edge that is undefined is left out", () => {
  const { padding } = new VerticalLayoutGroup({ padding: { left: undefined, top: 4 } });
  expect(padding.value).toEqual({ left: 0, right: 0, top: 4, bottom: 0 });
});
