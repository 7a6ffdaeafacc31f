import { effect } from "@preact/signals-core";
import { limit, screenToLocal } from "../index.js";
import type { RectTransform, ScrollInput, ScrollRect, Stop, Vector2 } from "../index.js";
import { BorrowedStyle } from "./borrowed-style.js";

const USES_KEYS = "input, textarea, select, audio, video, [contenteditable]:not([contenteditable=false])";
const USES_SPACE = "button, summary, [role=button]";

/** Leaves to the browser the gestures that the view has no use for. */
function touchActionOf({ horizontal, vertical }: ScrollRect): string {
  return `${horizontal.value ? "" : "pan-x "}${vertical.value ? "" : "pan-y "}pinch-zoom`;
}

/** Whether something inside, such as a text area or a wide table, has a scrollbar of its own that can take a wheel. */
function scrollsNatively(event: WheelEvent, within: Element): boolean {
  const sideways = event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY);
  const forwards = (sideways ? event.deltaX || event.deltaY : event.deltaY) > 0;
  for (let each = event.target as Element | null; each !== null && each !== within; each = each.parentElement) {
    const style = getComputedStyle(each);
    if (!/auto|scroll/.test(sideways ? style.overflowX : style.overflowY)) continue;
    const range = sideways ? each.scrollWidth - each.clientWidth : each.scrollHeight - each.clientHeight;
    // From right to left, scrollLeft runs up to zero.
    const offset = sideways ? each.scrollLeft + (style.direction === "rtl" ? range : 0) : each.scrollTop;
    if ((forwards ? range - offset : offset) >= 1) return true;
  }
  return false;
}

/** Scrolls just far enough to show the box between two screen points, its start first. */
function reveal(scroll: ScrollRect, from: Vector2, to: Vector2): void {
  const { viewport } = scroll.parts.value;
  if (viewport === null) return;
  const { x, y, width, height } = viewport.rect.value;
  const [start, end] = [screenToLocal(viewport, from), screenToLocal(viewport, to)];
  const nearest = (lead: number, trail: number): number => limit(0, Math.min(lead, trail), lead);
  scroll.scrollBy({ x: nearest(start.x - x, end.x - x - width), y: nearest(y + height - start.y, y - end.y) });
}

/** Feeds an element's wheel, touch, scrollbar and keyboard events to its node's scroll view. */
export function listenToScrolling(node: RectTransform, element: HTMLElement, input: ScrollInput): Stop {
  const { ownerDocument } = element;
  const listeners = new AbortController();
  const options = { signal: listeners.signal, passive: false };
  const style = new BorrowedStyle(element);
  const stopTouchAction = effect(() => style.set("touch-action", touchActionOf(input.scroll)));
  const madeFocusable = !element.hasAttribute("tabindex");
  if (madeFocusable) element.tabIndex = 0;
  let dragged = false;

  /** The element's own box says where the tree is on the page, and at what zoom. */
  const toScreen = (x: number, y: number): Vector2 => {
    const box = element.getBoundingClientRect();
    const rect = node.screenRect.value;
    const zoom = rect.width / box.width || 1;
    return { x: rect.x + (x - box.left) * zoom, y: rect.y + (y - box.top) * zoom };
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    target: EventTarget,
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
    capture: boolean = false,
  ): void => target.addEventListener(type, listener as EventListener, { ...options, capture });

  on(element, "wheel", (event) => {
    if (!event.defaultPrevented && !scrollsNatively(event, element) && input.wheel(event)) event.preventDefault();
  });
  on(element, "keydown", (event) => {
    const taken = (event.target as Element).matches(event.key === " " ? `${USES_KEYS}, ${USES_SPACE}` : USES_KEYS);
    if (!event.defaultPrevented && !taken && input.key(event)) event.preventDefault();
  });
  on(element, "focusin", ({ target }) => {
    if (target === element || !(target as Element).matches(":focus-visible")) return;
    const { left, top, right, bottom } = (target as Element).getBoundingClientRect();
    reveal(input.scroll, toScreen(left, top), toScreen(right, bottom));
  });

  on(element, "pointerdown", (event) => {
    const point = toScreen(event.clientX, event.clientY);
    const onBar = input.onScrollbar(point);
    dragged = false;
    // A mouse that drags over the content is selecting text.
    if (event.button !== 0 || (event.pointerType === "mouse" && !onBar)) return;
    if (onBar) event.preventDefault();
    input.press(event.pointerId, point);
  });
  // On the document, because a list may remove the row that was pressed.
  const onMove = (event: PointerEvent): void => {
    if (event.pointerId === input.pointer) input.move(event.pointerId, toScreen(event.clientX, event.clientY));
  };
  const onRelease = (event: PointerEvent): void => {
    dragged = input.release(event.pointerId);
  };
  const onClick = (event: MouseEvent): void => {
    if (!dragged || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  on(ownerDocument, "pointermove", onMove, true);
  on(ownerDocument, "pointerup", onRelease, true);
  on(ownerDocument, "pointercancel", onRelease, true);
  on(element, "click", onClick, true);

  return () => {
    listeners.abort();
    stopTouchAction();
    style.restore();
    if (madeFocusable) element.removeAttribute("tabindex");
  };
}
