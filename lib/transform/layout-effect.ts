import { treeOf } from "../engine/tree.js";
import { PolledEffect, type EffectBody } from "../reactive/polled-effect.js";
import { isolate, takeChanges } from "../reactive/scheduler.js";
import { stateOf } from "./handles.js";
import type { RectTransform } from "./rect-transform.js";

/**
 * An effect that settles with a node's tree: it has run before any read of the tree returns, even inside a batch. It
 * may read layout and edit the tree. It ends when the node is disposed, or when the returned function is called.
 */
export function layoutEffect(node: RectTransform, body: EffectBody): () => void {
  const state = stateOf(node);
  const effect = new PolledEffect(body);
  const thenRun = (step: () => void): void =>
    isolate(() => {
      step();
      takeChanges(treeOf(state));
    });
  thenRun(() => effect.attach(state));
  return () => thenRun(() => effect.dispose());
}
