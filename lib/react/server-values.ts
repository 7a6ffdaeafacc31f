import type { ReadonlySignal } from "@preact/signals-core";
import type { RectTransform } from "../index.js";

// What is under a Suspense boundary hydrates after the rects round it have been laid out, and must still see the
// numbers that the server saw.

const RESULTS = ["rect", "width", "height", "layoutRect", "screenRect", "sizeDelta", "anchoredPosition"] as const;

const values = /* @__PURE__ */ new WeakMap<ReadonlySignal<unknown>, unknown>();

export function keepServerValue(source: ReadonlySignal<unknown>, value: unknown = source.peek()): void {
  if (!values.has(source)) values.set(source, value);
}

/** `asOnServer` is the node itself before it is laid out, or one made as it was. */
export function keepServerValues(node: RectTransform, asOnServer: RectTransform = node): void {
  for (const name of RESULTS) keepServerValue(node[name], asOnServer[name].peek());
}

export const serverValueOf = <T>(source: ReadonlySignal<T>): T =>
  values.has(source) ? (values.get(source) as T) : source.peek();
