import { effect } from "@preact/signals-core";
import { expect } from "vitest";
import {
  ContentSizeFitter,
  fromJSON,
  LayoutElement,
  LayoutError,
  observeWork,
  RectTransform,
  toJSON,
  VerticalLayoutGroup,
} from "rect-signals";
import { layoutDifference } from "rect-signals/testing";

export const xy = (x, y) => ({ x, y });

export const fitHeight = () => new ContentSizeFitter({ verticalFit: "preferredSize" });

export const row = (preferredHeight = 30) =>
  new RectTransform({ name: "Row", components: [new LayoutElement({ preferredHeight })] });

export const elementOf = (node) => node.getComponent(LayoutElement);

/** A column 200 wide that is as tall as its rows, and grows downwards. */
export const fittedList = (children = [], options = {}) =>
  new RectTransform({
    name: "List",
    pivot: xy(0.5, 1),
    sizeDelta: xy(200, 0),
    components: [new VerticalLayoutGroup({ childForceExpandHeight: false }), fitHeight()],
    children,
    ...options,
  });

export const rows = (count) => Array.from({ length: count }, () => row());

/** The values that an effect on `read` sees after its first run. */
export function record(read) {
  const seen = [];
  effect(() => void seen.push(read()));
  seen.length = 0;
  return seen;
}

/** For `each`: the promises hold whether or not anything subscribes. */
export const WATCHING = [
  ["unwatched", () => {}],
  ["watched", (node) => void record(() => node.rect.value)],
];

/** Units of the engine's work by kind, and in `total`. */
export function workOf(action) {
  const counts = { total: 0, measure: 0, resize: 0, arrange: 0, place: 0, callback: 0, signal: 0 };
  observeWork((work) => {
    if (!(work in counts)) return;
    counts[work]++;
    counts.total++;
  }, action);
  return counts;
}

export function expectFresh(root) {
  expect(layoutDifference(root, fromJSON(toJSON(root)))).toBeNull();
}

/** The LayoutError that `action` throws. */
export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(LayoutError);
    return error;
  }
  expect.unreachable("It was not refused.");
}
