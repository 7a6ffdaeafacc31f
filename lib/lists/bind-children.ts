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

/** A key and its row, with the last update that had it and where. */
interface Entry<T> {
  readonly id: unknown;
  row: Row<T> | null;
  round: number;
  index: number;
}

const nodeOf = <T>({ row }: Entry<T>): RectTransform => row!.node;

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
  const entries = new Map<unknown, Entry<T>>();
  let order: Entry<T>[] = [];
  let round = 0;

  /** An entry for each item. Those that are new have no row yet, and are not kept yet. */
  function entriesOf(values: readonly T[]): Entry<T>[] {
    const next = new Array<Entry<T>>(values.length);
    const added = new Map<unknown, Entry<T>>();
    round++;
    for (let index = 0; index < values.length; index++) {
      const id = key(values[index]);
      const stays = index < order.length && order[index].id === id;
      let entry = stays ? order[index] : (entries.get(id) ?? added.get(id));
      if (entry === undefined) added.set(id, (entry = { id, row: null, round, index }));
      else if (entry.round === round) {
        const problem = `items ${entry.index} and ${index} share the key ${show(id)}. Give each its own with "key".`;
        throw refusal(subject, "duplicate-key", "key", problem);
      }
      entry.round = round;
      entry.index = index;
      next[index] = entry;
    }
    return next;
  }

  function update(values: readonly T[]): void {
    checkItems(values, subject);
    const next = entriesOf(values);
    const added = next.filter(({ row }) => row === null);
    const gone = next.length - added.length === order.length ? [] : order.filter((entry) => entry.round !== round);
    try {
      for (const entry of added) entry.row = createRow(create, values[entry.index], entry.index, subject);
      showRows(parent, next.map(nodeOf), gone.map(nodeOf));
    } catch (error) {
      for (const { row } of added) row?.node.dispose();
      throw error;
    }
    for (const { id } of gone) entries.delete(id);
    for (const entry of added) entries.set(entry.id, entry);
    order = next;
    for (const { row, index } of next) {
      row!.item.value = values[index];
      row!.index.value = index;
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
