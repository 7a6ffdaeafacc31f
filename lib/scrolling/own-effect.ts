import type { ReadonlySignal } from "@preact/signals-core";
import { isolate } from "../reactive/batching.js";
import type { Affects } from "../reactive/doubts.js";
import { Input } from "../reactive/input.js";
import type { Output } from "../reactive/output.js";
import { stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";

/**
 * A `layoutEffect` for another to start, which says how little it `affects` at its node besides what it `writes`. One
 * that might change any size there would have every computed under the content checked at each scroll.
 */
export function ownEffect(
  node: RectTransform,
  affects: Affects,
  writes: readonly ReadonlySignal<unknown>[],
  body: () => void,
): () => void {
  const input = new Input(stateOf(node), affects, (self) => self.track(body));
  input.writes = writes as readonly Output<unknown>[];
  isolate(() => input.start());
  return () => isolate(() => input.stop());
}
