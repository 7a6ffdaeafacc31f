import { computed, signal, Signal } from "@preact/signals-core";
import { createElement, memo, useCallback, useContext, useState } from "react";
import type { ReactElement, ReactNode, Ref } from "react";
import { Component, LayoutError, RectTransform, ScrollRect, VirtualList as List } from "../index.js";
import type { ListRow, VirtualListOptions } from "../index.js";
import { Phase } from "./commit.js";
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

/** A component of its own, so that scrolling renders only the rows that come into view. */
function Row<T>({ row, render }: { row: ListRow<T>; render: RenderRow<T> }): ReactElement {
  const { node } = row;
  const rendered = useCallback((): undefined => {
    const mark = node.getComponent(Unrendered);
    if (mark !== null) node.removeComponent(mark);
  }, [node]);
  useCommit(rendered, Phase.Start, Phase.Leave, useFail());
  return createElement(Rect, { node }, render(useSignalValue(row.item), useSignalValue(row.index)));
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

function assign<T>(ref: Ref<T> | undefined, value: T | null): void {
  if (typeof ref === "function") ref(value);
  else if (ref) ref.current = value;
}

const NO_ROWS: readonly never[] = [];

/** Fills the content of a scroll view with rows, of which only those in view are rendered. */
export function VirtualList<T>(props: VirtualListProps<T>): ReactNode {
  const { children: render, ref, rowHeight, estimatedRowHeight, spacing, padding, overscan } = props;
  const { node } = inCanvas(useContext(RectContext), "<VirtualList>");
  const [state] = useState(() => {
    const list = signal<List<T> | null>(null);
    const rows = computed(() => list.value?.rows.value ?? NO_ROWS);
    /** `kept` is what a list with no `items` prop held when it last stopped. */
    return { list, rows, props, items: signal(props.items), kept: NO_ROWS as readonly T[] };
  });
  const fail = useFail();

  useEdit(() => {
    if (state.props.ref !== ref && state.list.value !== null) {
      assign(state.props.ref, null);
      assign(ref, state.list.value);
    }
    state.props = props;
    state.items.value = props.items;
  }, fail);

  const shape = JSON.stringify([typeof rowHeight, rowHeight, estimatedRowHeight, spacing, padding, overscan]);
  const start = useCallback(() => {
    const { kept } = state;
    const list = new List<T>(scrollOf(node), {
      items: computed(() => {
        const items = state.items.value ?? kept;
        return items instanceof Signal ? items.value : items;
      }),
      create: () => new RectTransform({ name: "Row", sizeDelta: { x: 0, y: 0 }, components: [new Unrendered()] }),
      key: (item) => (state.props.itemKey ? state.props.itemKey(item) : item),
      rowHeight:
        typeof rowHeight === "function" ? (item) => (state.props.rowHeight as typeof rowHeight)(item) : rowHeight,
      ...{ estimatedRowHeight, spacing, padding, overscan },
    });
    assign(state.props.ref, (state.list.value = list));
    return () => {
      if (state.props.items === undefined)
        state.kept = Array.from({ length: list.length.value }, (_, i) => list.at(i)!);
      assign(state.props.ref, (state.list.value = null));
      list.dispose();
    };
  }, [node, shape]);
  useCommit(start, Phase.Start, Phase.Leave, fail);

  return useSignalValue(state.rows).map((row) => createElement(MemoRow<T>, { key: keyOf(row), row, render }));
}
