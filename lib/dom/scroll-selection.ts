import { limit, startAll, type ScrollRect, type Stop, type Vector2 } from "../index.js";
import { floats, pathWithin } from "./surroundings.js";
import { listen, toScreen } from "./view-element.js";

/** As in Chromium, scrolling starts this far inside an edge, since a view may end where the screen does. */
const BELT = 20;
/** Units a second, for each unit that the pointer is into the belt or past it. */
const RATE = 15;
/** In seconds. A longer gap between frames is a pause. */
const LONGEST_FRAME = 0.1;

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

/** Scrolls a view while the mouse drags a selection past its edge. */
export function scrollSelection(scroll: ScrollRect, element: HTMLElement): Stop {
  const { ownerDocument } = element;
  let stop: Stop | undefined;
  const end = (): void => void (stop = void stop?.());

  const begin = (press: MouseEvent): Stop => {
    let point: Vector2 | null = null;
    let scrolled = false;
    let last = performance.now();
    let frame: number | undefined;
    const tick = (now: number): void => {
      frame = requestAnimationFrame(tick);
      const scale = RATE * limit((now - last) / 1000, 0, LONGEST_FRAME);
      last = now;
      const selection = ownerDocument.getSelection();
      const { viewport } = scroll.parts.peek();
      if (viewport === null || selection?.isCollapsed !== false || press.defaultPrevented) return;
      const { x, y, width, height } = viewport.screenRect.peek();
      const at = toScreen(scroll.node!, element, point!.x, point!.y);
      const by = { x: overshoot(at.x, x, width) * scale, y: overshoot(at.y, y, height) * scale };
      if (by.x === 0 && by.y === 0) return;
      const from = scroll.scrollOffset.peek();
      scroll.scrollTo({ x: from.x + by.x, y: from.y + by.y });
      scrolled ||= scroll.scrollOffset.peek() !== from;
      if (scrolled) extendTo(selection, element, point!);
    };
    let selecting = press.shiftKey;
    const onMove = (event: MouseEvent): void => {
      if ((event.buttons & 1) === 0) return end();
      point = { x: event.clientX, y: event.clientY };
      if (selecting) frame ??= requestAnimationFrame(tick);
    };
    const selectstart = (): void => void (selecting = true);
    return startAll(
      () => listen(ownerDocument, { selectstart, mousemove: onMove, mouseup: end, dragstart: end }, true),
      () => () => void (frame !== undefined && cancelAnimationFrame(frame)),
    );
  };

  const onPress = (event: MouseEvent): void => {
    end();
    if (event.button === 0 && !pathWithin(event, element).some(floats)) stop = begin(event);
  };
  return startAll(
    () => listen(element, { mousedown: onPress }),
    () => end,
  );
}
