import { signal } from "@preact/signals-core";
import { limit, onFrames, startAll, type ScrollRect, type Stop, type Vector2 } from "../index.js";
import { floats, pathWithin } from "./surroundings.js";
import { listen, toScreen } from "./view-element.js";

/** As in Chromium, scrolling starts this far inside an edge, since a view may end where the screen does. */
const BELT = 20;
/** Units a second, for each unit that the pointer is into the belt or past it. */
const RATE = 15;

function overshoot(at: number, start: number, length: number): number {
  const belt = Math.min(BELT, length / 4);
  return at - limit(at, start + belt, start + length - belt);
}

/** The browser moves a selection's end only when the mouse moves, and knows nothing of what has scrolled under it. */
function extendTo(selection: Selection, element: Element, point: Vector2): void {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const [x, y] = [limit(point.x, left + 1, right - 1), limit(point.y, top + 1, bottom - 1)];
  const caret = element.ownerDocument.caretPositionFromPoint?.(x, y);
  if (caret?.offsetNode.nodeType === 3 && element.contains(caret.offsetNode)) {
    selection.extend(caret.offsetNode, caret.offset);
  }
}

/** Scrolls towards a point of the page, if that is near an edge of the viewport or past it. Returns whether it is. */
function scrollTowards(scroll: ScrollRect, element: Element, point: Vector2, seconds: number): boolean {
  const { viewport } = scroll.parts.peek();
  if (viewport === null) return false;
  const { x, y, width, height } = viewport.screenRect.peek();
  const at = toScreen(scroll.node!, element, point.x, point.y);
  const [across, down] = [overshoot(at.x, x, width), overshoot(at.y, y, height)];
  if (across === 0 && down === 0) return false;
  const from = scroll.scrollOffset.peek();
  scroll.scrollTo({ x: from.x + across * RATE * seconds, y: from.y + down * RATE * seconds });
  return true;
}

function followPress(scroll: ScrollRect, element: Element, press: MouseEvent, end: Stop): Stop {
  const { ownerDocument } = element;
  const dragging = signal(false);
  const start = scroll.scrollOffset.peek();
  let selecting = press.shiftKey;
  let point: Vector2;
  const selectstart = (): void => void (selecting = true);
  const mousemove = (event: MouseEvent): void => {
    if ((event.buttons & 1) === 0) return end();
    point = { x: event.clientX, y: event.clientY };
    dragging.value = selecting && !press.defaultPrevented;
  };
  const step = (seconds: number): void => {
    const selection = ownerDocument.getSelection();
    if (selection?.isCollapsed !== false || !scrollTowards(scroll, element, point, seconds)) return;
    if (scroll.scrollOffset.peek() !== start) extendTo(selection, element, point);
  };
  return startAll(
    () => listen(ownerDocument, { selectstart, mousemove, mouseup: end, dragstart: end }, true),
    () => onFrames(dragging, step),
  );
}

/** Scrolls a view while the mouse drags a selection past its edge. */
export function scrollSelection(scroll: ScrollRect, element: HTMLElement): Stop {
  let stop: Stop | undefined;
  const end = (): void => stop?.();
  const mousedown = (event: MouseEvent): void => {
    end();
    if (event.button === 0 && !pathWithin(event, element).some(floats)) stop = followPress(scroll, element, event, end);
  };
  return startAll(
    () => listen(element, { mousedown }),
    () => end,
  );
}
