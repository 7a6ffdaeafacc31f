import { signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { settle } from "../reactive/settle.js";
import { stateOf } from "../transform/handles.js";
import { RectTransform } from "../transform/rect-transform.js";
import { CHILDREN } from "../transform/structure.js";
import { refusal, show, unsuitable, type Subject } from "../values/options.js";

/** Makes the node for an item. The signals change when another item takes over its key, or when it moves. */
export type CreateRow<T> = (item: ReadonlySignal<T>, index: ReadonlySignal<number>) => RectTransform;

/** An item that has a node. */
export interface ListRow<T> {
  readonly node: RectTransform;
  readonly item: ReadonlySignal<T>;
  readonly index: ReadonlySignal<number>;
}

export interface Row<T> extends ListRow<T> {
  readonly item: Signal<T>;
  readonly index: Signal<number>;
}

/** Every node that is or was a row. A list disposes its rows, so none can serve twice. */
const used = /* @__PURE__ */ new WeakSet<RectTransform>();

export function createRow<T>(create: CreateRow<T>, value: T, at: number, subject: Subject): Row<T> {
  const item = signal(value);
  const index = signal(at);
  const node = create(item, index);
  if (!(node instanceof RectTransform) || used.has(node)) {
    const got = node instanceof RectTransform ? "one that it has returned before" : show(node);
    throw refusal(
      subject,
      "invalid-row",
      "create",
      `create must return a new RectTransform for item ${at}, not ${got}.`,
    );
  }
  used.add(node);
  return { node, item, index };
}

export function subjectOf(name: string, node: RectTransform | null): Subject {
  return { describe: () => (node ? { label: `${name} on "${node.path}"`, path: node.path } : { label: name }) };
}

export function checkFunction(value: unknown, subject: Subject, field: string): void {
  if (typeof value === "function") return;
  throw unsuitable("a function", value, subject, field);
}

export function checkItems(items: unknown, subject: Subject): void {
  if (Array.isArray(items)) return;
  throw unsuitable("an array", items, subject, "items");
}

/** Puts `nodes` after the parent's other children, and disposes of those that are `leaving`. */
export function showRows(
  parent: RectTransform,
  nodes: readonly RectTransform[],
  leaving: readonly RectTransform[],
): void {
  const state = stateOf(parent);
  settle(state, CHILDREN);
  const countChildren = (count: number, node: RectTransform): number => count + +(stateOf(node).parent === state);
  let next = nodes;
  if (leaving.reduce(countChildren, nodes.reduce(countChildren, 0)) < state.childCount) {
    const own = new Set([...nodes, ...leaving]);
    next = parent.children.value.filter((child) => !own.has(child)).concat(nodes);
  }
  let same = 0;
  for (let child = state.first; child !== null && child.transform === next[same]; child = child.next) same++;
  if (same < next.length || same < state.childCount) parent.setChildren(next);
  for (const node of leaving) node.dispose();
}
