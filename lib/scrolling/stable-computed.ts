import { computed, type ReadonlySignal } from "@preact/signals-core";
import { keepFields } from "../values/results.js";

/** A computed whose plain object keeps its identity while its fields are unchanged. */
export function stableComputed<T>(read: () => T): ReadonlySignal<T> {
  let old: T;
  return computed(() => (old = keepFields(old, read())));
}
