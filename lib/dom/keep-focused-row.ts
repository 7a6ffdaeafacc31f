import { startAll, virtualListOf, type ScrollRect, type Stop } from "../index.js";
import { around, rowElements, RowHold, type List, type Row } from "./row-hold.js";
import { listen } from "./view-element.js";

/** How many rows Tab looks through for the next thing that takes the focus. */
const TAB_REACH = 1024;

interface Focus {
  readonly target: Element;
  readonly row: Row;
  readonly list: List;
}

function isTabStop(element: Element): boolean {
  const skipped = element.matches(":disabled, a:not([href], [tabindex])");
  return (element as HTMLElement).tabIndex >= 0 && !skipped && element.getClientRects().length > 0;
}

/** Whether Tab has somewhere to go within `reach` rows, which run backwards if that is negative. */
function hasTabStop({ target, row, list }: Focus, view: Element, reach: number): boolean {
  const side = reach < 0 ? target.DOCUMENT_POSITION_PRECEDING : target.DOCUMENT_POSITION_FOLLOWING;
  const isNext = (each: Element): boolean => (target.compareDocumentPosition(each) & side) !== 0 && isTabStop(each);
  return rowElements(list, view).some(([element, { index }]) => {
    const share = (index.peek() - row.index.peek()) / reach;
    return share >= 0 && share <= 1 && [element, ...element.querySelectorAll("*")].some(isNext);
  });
}

/** Out of view, where its element may be too far off for its box to be exact, or under the stuck header. */
function isOutOfSight({ target, row, list }: Focus, view: Element): boolean {
  const [{ start, end }, stuck, index] = [list.visibleRange.peek(), list.stuckRow.peek(), row.index.peek()];
  if (stuck === row) return false;
  if (index < start || index >= end) return true;
  const header = rowElements(list, view).find(([, each]) => each === stuck)?.[0];
  const [over, box] = [header?.getBoundingClientRect(), target.getBoundingClientRect()];
  return over !== undefined && box.top < over.bottom && box.left < over.right && box.right > over.left;
}

/** If a virtual list fills a view, keeps the row that has the focus mounted, and the one that Tab will go to. */
export function keepFocusedRow(scroll: ScrollRect, view: HTMLElement): Stop {
  const hold = new RowHold();
  let focus: Focus | null = null;
  let tabbing = false;

  function focusin(event: FocusEvent): void {
    const [list, target] = [virtualListOf(scroll.parts.peek().content), event.target as Element];
    const row = list && rowElements(list, view).find(([element]) => element.contains(target))?.[1];
    focus = list && row ? { target, row, list } : null;
    if (focus === null) return hold.release();
    hold.set(focus.list, around(focus.row, 1, 1));
    if (tabbing && isOutOfSight(focus, view)) focus.list.scrollToIndex(focus.row.index.peek());
    tabbing = false;
  }

  function focusout({ target, relatedTarget }: FocusEvent): void {
    // An element is still the active one when it is only the window that has lost the focus.
    if ((view.getRootNode() as Document).activeElement === target || view.contains(relatedTarget as Node | null))
      return;
    focus = null;
    tabbing = false;
    // Not while a renderer is in the middle of removing the element.
    queueMicrotask(() => focus === null && hold.release());
  }

  /** The browser moves the focus only after the listener's microtasks, in which React renders. */
  async function keydown({ key, shiftKey }: KeyboardEvent): Promise<void> {
    const from = focus;
    tabbing = key === "Tab" && from !== null;
    if (from === null || !tabbing) return;
    for (let reach = 1; reach < TAB_REACH && focus === from && !hasTabStop(from, view, shiftKey ? -reach : reach);) {
      reach *= 4;
      hold.set(from.list, shiftKey ? around(from.row, reach, 1) : around(from.row, 1, reach));
      await undefined;
    }
  }

  return startAll(
    () => () => hold.release(),
    () => listen(view, { focusin, focusout, keydown }, true),
  );
}
