import { untracked } from "@preact/signals-core";
import { LayoutError, startAll, virtualListOf, type IndexRange, type ScrollRect, type Stop } from "../index.js";
import { around, rowElements, RowHold, type List, type Row } from "./row-hold.js";
import { listen } from "./view-element.js";

/** A selection of more rows keeps only its ends mounted, until it is copied. */
const MOST_SELECTED = 1000;
const MOST_COPIED = 10_000;

/** The first and last selected rows, if any is. Null stands for an end that lies outside the view. */
function endsOfSelection(list: List, view: Element): (Row | null)[] | undefined {
  const selection = view.ownerDocument.getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : null;
  if (!range?.intersectsNode(view)) return;
  const rows = rowElements(list, view).filter(([element]) => range.intersectsNode(element));
  if (rows.length === 0) return;
  return [
    view.contains(range.startContainer) ? rows[0][1] : null,
    view.contains(range.endContainer) ? rows.at(-1)![1] : null,
  ];
}

/** Chromium copies no line break between absolute elements. So the rows are in the flow until the next frame. */
function partRows(scroll: ScrollRect, view: Element): void {
  const list = virtualListOf(scroll.parts.peek().content);
  if (list === null || endsOfSelection(list, view) === undefined) return;
  const all = rowElements(list, view).map(([element]) => (element as HTMLElement).style);
  const styles = all.filter(({ position }) => position === "absolute");
  for (const style of styles) style.position = "relative";
  requestAnimationFrame(() => {
    for (const style of styles) if (style.position === "relative") style.position = "absolute";
  });
}

/** If a virtual list fills a view, keeps its selected rows mounted, so that what is copied is what was selected. */
export function keepSelectedRows(scroll: ScrollRect, view: HTMLElement): Stop {
  const hold = new RowHold();
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Returns false if the selection has an end in the list, and too many rows. */
  function keep(copying: boolean): boolean {
    const list = virtualListOf(scroll.parts.peek().content);
    const ends = list && endsOfSelection(list, view);
    const inside = ends?.filter((row) => row !== null) ?? [];
    // Selecting the whole page mounts nothing until it is copied.
    if (!list || !ends || (inside.length === 0 && !copying)) return (hold.release(), true);
    const last = list.length.peek() - 1;
    const between = (): IndexRange | null => {
      const [from, to] = [ends[0]?.index.value ?? 0, ends[1]?.index.value ?? last];
      const range = { start: Math.min(from, to), end: Math.max(from, to) + 1 };
      return range.end - range.start <= (copying ? MOST_COPIED : MOST_SELECTED) ? range : null;
    };
    hold.set(list, between, ...inside.map((row) => around(row)));
    return inside.length === 0 || untracked(between) !== null;
  }

  /** The browser copies only after the listener's microtasks, in which React renders. */
  function copy(event: ClipboardEvent): void {
    clearTimeout(timer);
    timer = setTimeout(keep, 0, false);
    if (keep(true)) {
      partRows(scroll, view);
      return queueMicrotask(() => partRows(scroll, view));
    }
    event.preventDefault();
    const { path } = scroll.parts.peek().content!;
    throw new LayoutError("too-many-rows", `"${path}": at most ${MOST_COPIED} rows can be copied at once.`, { path });
  }

  return startAll(
    () => () => (clearTimeout(timer), hold.release()),
    () => listen(view.ownerDocument, { selectionchange: () => keep(false), copy }),
  );
}
