import { batch, Signal, untracked, type ReadonlySignal } from "@preact/signals-core";
import { layoutEffect } from "../transform/layout-effect.js";
import { stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { checkKeys } from "../values/check-keys.js";
import { refusal, show, unsuitable } from "../values/options.js";
import { checkFunction, checkItems, createRow, showRows, subjectOf, type CreateRow, type Row } from "./row.js";

export interface BindChildrenOptions<T> {
  readonly create: CreateRow<T>;
  /** What makes an item the same item, compared as a `Map` does. Default: the item itself. */
  readonly key?: (item: T) => unknown;
}

/**
 * Gives `parent` a child for each item, in order and after any other children. A node lasts as long as its key does,
 * and is then disposed. An update that fails changes nothing. Returns the way to stop, which leaves the nodes in place.
 */
export function bindChildren<T>(
  parent: RectTransform,
  items: ReadonlySignal<readonly T[]>,
  options: BindChildrenOptions<T>,
): () => void {
  stateOf(parent);
  const subject = subjectOf("bindChildren", parent);
  checkKeys(options, ["create", "key"], subject);
  const { create, key = (item: T): T => item } = options;
  if (!(items instanceof Signal)) throw unsuitable("a signal of an array", items, subject, "items");
  checkFunction(create, subject, "create");
  checkFunction(key, subject, "key");
  let rows = new Map<unknown, Row<T>>();

  function placesOf(values: readonly T[]): Map<unknown, number> {
    const places = new Map<unknown, number>();
    for (let index = 0; index < values.length; index++) {
      const id = key(values[index]);
      if (places.has(id)) {
        const problem = `items ${places.get(id)} and ${index} share the key ${show(id)}. Give each its own with "key".`;
        throw refusal(subject, "duplicate-key", "key", problem);
      }
      places.set(id, index);
    }
    return places;
  }

  function update(values: readonly T[]): void {
    checkItems(values, subject);
    const places = placesOf(values);
    const next = new Map<unknown, Row<T>>();
    const missingFrom = (from: typeof rows, others: typeof rows): Row<T>[] =>
      [...from].filter(([id]) => !others.has(id)).map(([, row]) => row);
    try {
      for (const [id, index] of places) next.set(id, rows.get(id) ?? createRow(create, values[index], index, subject));
      showRows(parent, [...next.values()], missingFrom(rows, next));
    } catch (error) {
      for (const { node } of missingFrom(next, rows)) node.dispose();
      throw error;
    }
    rows = next;
    let index = 0;
    for (const row of rows.values()) {
      row.item.value = values[index];
      row.index.value = index++;
    }
  }

  // The first update is made here, so that if it fails the caller hears at once and nothing is left running.
  let shown = items.peek();
  batch(() => untracked(() => update(shown)));
  return layoutEffect(parent, () => {
    const values = items.value;
    if (values !== shown) untracked(() => update(values));
    shown = values;
  });
}
