import { signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { RectTransform } from "../transform/rect-transform.js";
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

/** Puts `rows` after the parent's other children, and disposes of those in `gone`. */
export function showRows<T>(parent: RectTransform, rows: readonly Row<T>[], gone: Iterable<Row<T>>): void {
  const nodes = rows.map(({ node }) => node);
  const leaving = Array.from(gone, ({ node }) => node);
  const own = new Set([...nodes, ...leaving]);
  const children = parent.children.value;
  const next = children.filter((child) => !own.has(child)).concat(nodes);
  if (next.length !== children.length || next.some((child, at) => child !== children[at])) parent.setChildren(next);
  for (const node of leaving) node.dispose();
}
