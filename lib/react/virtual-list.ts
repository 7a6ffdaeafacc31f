import { computed, signal, Signal, type ReadonlySignal } from "@preact/signals-core";
import { createElement, memo, useCallback, useContext, useState } from "react";
import type { ReactElement, ReactNode, Ref } from "react";
import { Component, LayoutError, RectTransform, ScrollRect, VirtualList as List } from "../index.js";
import type { ListPlace, ListRow, Stop, VirtualListOptions } from "../index.js";
import { Phase, schedule } from "./commit.js";
import { inCanvas, RectContext } from "./context.js";
import { Rect } from "./rect.js";
import { useCommit, useEdit, useFail } from "./use-commit.js";
import { useSignalValue } from "./use-rect.js";

type RenderRow<T> = (item: T, index: number) => ReactNode;

export interface VirtualListProps<T> extends Omit<VirtualListOptions<T>, "create" | "key"> {
  /** What goes in a row's rect: a group or other components that give it a height, and child rects. */
  readonly children: RenderRow<T>;
  /** The list's `key` option, a name that React keeps for itself. */
  readonly itemKey?: (item: T) => unknown;
  readonly ref?: Ref<List<T>>;
}

/** Sits on a row until React has filled it, so that the list does not take the height of half a row. */
class Unrendered extends Component {
  readonly pending: boolean = true;
}

/** The rows that this commit has rendered, each with whether it has anything in it. */
const rendered = /* @__PURE__ */ new Map<RectTransform, boolean>();

/** All at once and with no read between, so that the list makes one update and not one for each row. */
function releaseRows(): void {
  const rows = Array.from(rendered, ([node, active]) => ({ node, active, mark: node.getComponent(Unrendered) }));
  rendered.clear();
  for (const { node, active, mark } of rows) {
    if (mark === null || !active) node.active.value = active;
    if (mark !== null) node.removeComponent(mark);
  }
}

interface RowProps<T> {
  readonly row: ListRow<T>;
  readonly render: RenderRow<T>;
  readonly measured: boolean;
}

/** A component of its own, so that scrolling renders only the rows that come into view. */
function Row<T>({ row, render, measured }: RowProps<T>): ReactElement {
  const { node } = row;
  const children = render(useSignalValue(row.item), useSignalValue(row.index));
  const active = !measured || (children !== null && children !== false);
  const fail = useFail();
  const release = useCallback((): undefined => {
    rendered.set(node, active);
    schedule(Phase.Start, { run: releaseRows, fail });
  }, [node, active]);
  useCommit(release, Phase.Edit);
  return createElement(Rect, { node }, children);
}
const MemoRow = /* @__PURE__ */ memo(Row) as typeof Row;

const keys = /* @__PURE__ */ new WeakMap<object, number>();
let lastKey = 0;

function keyOf(row: object): number {
  if (!keys.has(row)) keys.set(row, ++lastKey);
  return keys.get(row)!;
}

function scrollOf(content: RectTransform): ScrollRect {
  for (let node = content.parent.value; node !== null; node = node.parent.value) {
    const scroll = node.getComponent(ScrollRect);
    if (scroll?.parts.value.content === content) return scroll;
  }
  const { path } = content;
  const advice = "Put it in a <ScrollView>, or in the rect that a <ScrollRect> moves.";
  throw new LayoutError("no-content", `<VirtualList> is in "${path}", which does not scroll. ${advice}`, { path });
}

/** Returns the way to undo it, which is the ref's own cleanup if it has one. */
function assign<T>(ref: Ref<T> | undefined, value: T): Stop {
  if (typeof ref === "function") {
    const cleanup = ref(value);
    return typeof cleanup === "function" ? cleanup : () => void ref(null);
  }
  if (ref) ref.current = value;
  return () => void (ref && (ref.current = null));
}

const NO_ROWS: readonly never[] = [];

/** What a `<VirtualList>` keeps between renders. */
class ListState<T> {
  readonly list: Signal<List<T> | null> = signal(null);
  readonly rows: ReadonlySignal<readonly ListRow<T>[]> = computed(() => this.list.value?.rows.value ?? NO_ROWS);
  private props: VirtualListProps<T>;
  private readonly items: Signal<VirtualListProps<T>["items"]>;
  private unassign: Stop | undefined;
  /** Where the list was when it last stopped, and what it held if it has no `items` prop. */
  private place: ListPlace | undefined;
  private kept: readonly T[] = NO_ROWS;

  constructor(props: VirtualListProps<T>) {
    this.props = props;
    this.items = signal(props.items);
    this.place = props.initialPlace;
  }

  update(props: VirtualListProps<T>): void {
    const changed = props.ref !== this.props.ref;
    this.props = props;
    this.items.value = props.items;
    if (!changed || this.list.value === null) return;
    this.unassign!();
    this.unassign = assign(props.ref, this.list.value);
  }

  start(content: RectTransform): Stop {
    const { kept } = this;
    const options = Object.entries(optionsOf(this.props)).map(([name, value]) => {
      // The latest function is the one called, so that an inline one does not restart the list.
      const latest = (item: T): unknown => (optionsOf(this.props)[name] as (item: T) => unknown)(item);
      return [name, typeof value === "function" ? latest : value] as const;
    });
    const list = new List<T>(scrollOf(content), {
      ...Object.fromEntries(options),
      items: computed(() => {
        const items = this.items.value ?? kept;
        return items instanceof Signal ? items.value : items;
      }),
      create: () => new RectTransform({ name: "Row", sizeDelta: { x: 0, y: 0 }, components: [new Unrendered()] }),
      key: (item) => (this.props.itemKey ? this.props.itemKey(item) : item),
      initialPlace: this.place,
    });
    this.unassign = assign(this.props.ref, (this.list.value = list));
    return () => {
      this.place = list.savePlace();
      if (this.props.items === undefined) this.kept = Array.from({ length: list.length.value }, (_, i) => list.at(i)!);
      this.list.value = null;
      this.unassign!();
      list.dispose();
    };
  }
}

/** The props that the list takes as they are, and starts afresh for. */
function optionsOf<T>(props: VirtualListProps<T>): Record<string, unknown> {
  const { axis, rowHeight, estimatedRowHeight, columnWidth, estimatedColumnWidth } = props;
  const { lanes, sticky, spacing, padding, overscan } = props;
  const lengths = { rowHeight, estimatedRowHeight, columnWidth, estimatedColumnWidth };
  return { axis, ...lengths, lanes, sticky, spacing, padding, overscan };
}

/** Fills the content of a scroll view with rows, of which only those in view are rendered. */
export function VirtualList<T>(props: VirtualListProps<T>): ReactNode {
  const { node } = inCanvas(useContext(RectContext), "<VirtualList>");
  const [state] = useState(() => new ListState(props));
  useEdit(() => state.update(props));
  const shape = JSON.stringify(optionsOf(props), (_, value) => (typeof value === "function" ? "function" : value));
  const start = useCallback(() => state.start(node), [node, shape]);
  useCommit(start, Phase.Start);

  const render = props.children;
  const measured = (props.rowHeight ?? props.columnWidth) === undefined;
  return useSignalValue(state.rows).map((row) => createElement(MemoRow<T>, { key: keyOf(row), row, render, measured }));
}
