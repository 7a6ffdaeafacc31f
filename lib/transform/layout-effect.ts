import { computed, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { isolate } from "../reactive/batching.js";
import { Affects } from "../reactive/doubts.js";
import { Input, type EffectBody } from "../reactive/input.js";
import { Output } from "../reactive/output.js";
import { enter, run, scheduler } from "../reactive/scheduler.js";
import { Need, runEffects } from "../reactive/settle.js";
import { checkKeys } from "../values/check-keys.js";
import { unsuitable } from "../values/options.js";
import { keepFields } from "../values/results.js";
import { Component } from "./component.js";
import { partOf, stateOf } from "./handles.js";
import type { RectTransform } from "./rect-transform.js";

export interface LayoutEffectOptions {
  /**
   * Promises that it changes only sizes and positions at or beneath its node, and these signals of nodes and components.
   * Reading any other stored value, such as a `name`, then need not wait for it, nor for the layout that it reads.
   */
  readonly writes?: readonly ReadonlySignal<unknown>[];
}

const SETTLED = { name: "value", need: Need.Inputs, volatile: true } as const;

/**
 * An effect that settles with a node's tree: it has run before any read of the tree returns, even inside a batch. It
 * may read layout and edit the tree. It ends when the node is disposed, or when the returned function is called.
 */
export function layoutEffect(node: RectTransform, body: EffectBody, options: LayoutEffectOptions = {}): () => void {
  const state = stateOf(node);
  checkKeys(options, ["writes"], state);
  const { writes } = options;
  if (typeof body !== "function") throw unsuitable("a function", body, state, "body");
  if (writes !== undefined && !(Array.isArray(writes) && writes.every((each) => each instanceof Output))) {
    throw unsuitable("an array of nodes' and components' signals", writes, state, "writes");
  }
  const input = isolate(
    () => new Input(state, writes ? Affects.Layout : Affects.Everything, (self) => self.track(body)),
  );
  const stop = (): void => isolate(() => input.stop());
  input.writes = (writes as readonly Output<unknown>[] | undefined) ?? true;
  try {
    isolate(() => {
      enter();
      runEffects(state, SETTLED);
      if (input.attach()) run(Object.assign(input, { forced: true }));
      // One that another input starts is stopped by that one, and may get over its error meanwhile.
      if (scheduler.running.length === 0 && scheduler.failures.has(input)) throw scheduler.failures.get(input);
      runEffects(state, SETTLED);
    });
  } catch (error) {
    // Whoever gets the error has no way to stop it.
    stop();
    throw error;
  }
  return stop;
}

/**
 * A computed over what layout effects keep in plain signals. The effects of its owner's tree run before it answers, and
 * its subscribers hear nothing of the values that those pass through. A plain object keeps its identity while its fields
 * are unchanged. With `write` it can be written.
 */
export function layoutComputed<T>(
  owner: RectTransform | Component,
  read: () => T,
  write?: (value: T) => void,
): Signal<T> {
  const formula = computed(read);
  const output = new Output<T>(owner instanceof Component ? partOf(owner) : stateOf(owner), {
    ...SETTLED,
    read: (_, old) => keepFields(old, formula.value),
    write: write && ((_, value) => write(value)),
  });
  output.relay(formula as Signal<T>);
  return output;
}
