import type { ReadonlySignal } from "@preact/signals-core";
import { isolate } from "../reactive/batching.js";
import { checkEnclosures } from "../reactive/check-enclosures.js";
import { Affects, tellDoubts } from "../reactive/doubts.js";
import { EnclosedComputed, type Enclosure } from "../reactive/enclosure.js";
import { Input, type EffectBody } from "../reactive/input.js";
import { listWriter, scheduler } from "../reactive/scheduler.js";
import type { Component } from "../transform/component.js";
import { partOf, stateOf } from "../transform/handles.js";
import { startEffect } from "../transform/layout-effect.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { keepFields } from "../values/results.js";

// A scroll view is an `Enclosure`. These make its own computeds and effects.

export function enclosureOf(scroll: object): Enclosure {
  scheduler.check = checkEnclosures;
  return partOf(scroll as Component);
}

/** Read it only in a layout effect, or once the tree has settled. A plain object is kept while its fields are the same. */
export function ownComputed<T>(scroll: object, compute: () => T): ReadonlySignal<T> {
  let old: T;
  return new EnclosedComputed(enclosureOf(scroll), () => (old = keepFields(old, compute())));
}

/** What an effect may change: these signals and what it `affects` at its node, or with `true` anything. */
export interface Reach {
  readonly affects: Affects;
  readonly writes: readonly ReadonlySignal<unknown>[] | true;
  /** Null for one that writes outside its scroll view. */
  readonly enclosure: Enclosure | null;
}

export function anything(scroll: object): Reach {
  return { affects: Affects.Everything, writes: true, enclosure: enclosureOf(scroll) };
}

/**
 * A `layoutEffect` of a scroll view's. One that might change any size at its node would have every
 * computed under the content checked at each scroll.
 */
export function ownEffect(node: RectTransform, { affects, writes, enclosure }: Reach, body: EffectBody): () => void {
  const input = isolate(() => new Input(stateOf(node), affects, (self) => self.track(body)));
  input.writes = writes as Input["writes"];
  input.enclosure = enclosure;
  isolate(() => {
    // Whoever already trusts what it writes must come to know of it.
    for (const output of listWriter(input)) output.doubtWritten();
    tellDoubts();
  });
  return startEffect(input);
}
