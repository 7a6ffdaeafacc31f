import type { ReadonlySignal } from "@preact/signals-core";
import { isolate } from "../reactive/batching.js";
import type { Affects } from "../reactive/doubts.js";
import { Input } from "../reactive/input.js";
import type { Output } from "../reactive/output.js";
import { stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";

/** Keeps places in the order in which effects run, for some that start later or start again. Returns the first. */
export function reserveOrder(count: number): number {
  return (Input.count += count) - count;
}

/**
 * A `layoutEffect` for another to start, which says how little it `affects` at its node besides what it `writes`. One
 * that might change any size there would have every computed under the content checked at each scroll.
 */
export function ownEffect(
  order: number,
  node: RectTransform,
  affects: Affects,
  writes: readonly ReadonlySignal<unknown>[],
  body: () => void,
): () => void {
  const input = Object.assign(new Input(stateOf(node), affects, (self) => self.track(body)), { order });
  input.writes = writes as readonly Output<unknown>[];
  isolate(() => input.start());
  return () => isolate(() => input.stop());
}
