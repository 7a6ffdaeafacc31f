import { RectTransform } from "rect-signals";
import { findViolations } from "rect-signals/testing";

export const v = (x, y = x) => ({ x, y });

/** A node whose centre is (x, y) from its parent's. */
export const at = (name, x, y, width, height, more = {}) =>
  new RectTransform({ name, anchoredPosition: v(x, y), sizeDelta: v(width, height), ...more });

/** A node with its anchors and pivot at one point of its parent. */
export const pinned = (name, point, width, height, more = {}) =>
  at(name, 0, 0, width, height, { anchorMin: point, anchorMax: point, pivot: point, ...more });

export const stretched = (name, more = {}) => at(name, 0, 0, 0, 0, { anchorMin: v(0), anchorMax: v(1), ...more });

export const screenOf = (children, size = v(800, 600), more = {}) =>
  new RectTransform({ name: "Screen", sizeDelta: size, children, ...more });

export const panels = (width) => (screen) =>
  screenOf([pinned("Left", v(0, 1), width, 100), pinned("Right", v(1, 1), width, 100)], screen);

/** Each finding as its nodes' names and its rounded amount. */
export const found = (root, rule, options?) =>
  findViolations(root, [rule], options).map(({ nodes, amount }) => [
    ...nodes.map((node) => node.name.value),
    ...(amount === undefined ? [] : [Number(amount.toFixed(3))]),
  ]);

export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}
