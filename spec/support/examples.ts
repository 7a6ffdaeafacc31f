import { LayoutElement, LayoutError, RectTransform } from "rect-signals";
import { expect } from "vitest";

// Shorthand for tests that are worked examples.

export const v = (x, y = x) => ({ x, y });

export const box = (x, y, width, height) => ({ x, y, width, height });

export const nodeWith = (...components) => new RectTransform({ components });

/** A node whose only component is a LayoutElement. */
export const element = (options) => nodeWith(new LayoutElement(options));

/** A node with these fields, in a root of 400 by 200. */
export const childOfPanel = (fields) =>
  new RectTransform({ ...fields, parent: new RectTransform({ name: "Panel", sizeDelta: v(400, 200) }) });

export const container = (size, component, children) =>
  new RectTransform({ sizeDelta: size, components: [component], children });

/** Matches a value whose numbers, at any depth, are equal but for rounding. */
export function near(value) {
  if (typeof value === "number") return expect.closeTo(value, 8);
  if (Array.isArray(value)) return value.map(near);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, near(part)]));
}

/** The LayoutError that `action` must throw. */
export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof LayoutError) return error;
    throw error;
  }
  return expect.unreachable("Expected a LayoutError.");
}
