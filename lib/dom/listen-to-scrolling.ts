import { computed, effect } from "@preact/signals-core";
import { startAll, type RectTransform, type ScrollInput, type Stop } from "../index.js";
import { BorrowedStyle } from "./borrowed-style.js";
import { keepFocusedRow } from "./keep-focused-row.js";
import { keepSelectedRows } from "./keep-selected-rows.js";
import { revealElements } from "./reveal-elements.js";
import { scrollSelection } from "./scroll-selection.js";
import { floats, pathWithin, scrollViews, surroundingsOf } from "./surroundings.js";
import { listen, toScreen } from "./view-element.js";

const BUTTON_INPUT = "[type=button], [type=checkbox], [type=submit], [type=reset], [type=image], [type=file]";
const USES_KEYS = "input, textarea, select, audio, video, [contenteditable]:not([contenteditable=false])";
const USES_SPACE = `button, summary, [role=button], ${BUTTON_INPUT}`;

/** Whether the element with the focus has its own use for a key. */
function usesKey(focus: HTMLElement, key: string): boolean {
  if (focus.matches(USES_SPACE)) return key === " ";
  // One that cannot take the focus itself has it in a closed shadow root, which may hold a field.
  const closed = focus.tabIndex < 0 && !focus.hasAttribute("tabindex") && focus.matches(":focus");
  return focus.matches(USES_KEYS) || (closed && focus.scrollHeight <= focus.clientHeight);
}

/** Leaves to the browser the ways in which the view cannot move. Not every browser can name one way alone. */
function touchActionOf(input: ScrollInput, oneWay: boolean): string {
  const pans = (x: number, y: number, both: string, back: string, on: string): string => {
    const [goesBack, goesOn] = [input.canScroll({ x: -x, y: -y }), input.canScroll({ x, y })];
    if (goesBack && goesOn) return "";
    return `pan-${oneWay && goesBack !== goesOn ? (goesBack ? on : back) : both} `;
  };
  return `${pans(1, 0, "x", "left", "right")}${pans(0, 1, "y", "up", "down")}pinch-zoom`;
}

function setTouchAction(element: HTMLElement, input: ScrollInput): Stop {
  const style = new BorrowedStyle(element);
  const oneWay = globalThis.CSS?.supports?.("touch-action", "pan-up") ?? false;
  const action = computed(() => touchActionOf(input, oneWay));
  return startAll(
    () => () => style.restore(),
    () => effect(() => style.set("touch-action", action.value)),
  );
}

function listenToWheelAndKeys(element: HTMLElement, input: ScrollInput): Stop {
  const offer = (event: Event, take: (within: Element[]) => boolean): void => {
    const within = pathWithin(event, element);
    if (!event.defaultPrevented && !within.some(floats) && take(within)) event.preventDefault();
  };
  return listen(element, {
    wheel(event) {
      // The browser has given the rest of this turn of the wheel to a scroller of its own.
      if (event.isTrusted && !event.cancelable) return;
      offer(event, (within) => input.wheel(event, surroundingsOf(element, within)));
    },
    keydown(event) {
      offer(event, (within) => {
        const taken = usesKey((within[0] ?? element) as HTMLElement, event.key);
        return !taken && input.key(event, surroundingsOf(element, within));
      });
    },
  });
}

function listenToPointers(node: RectTransform, element: HTMLElement, input: ScrollInput): Stop {
  let dragged = false;
  let stopTouch: Stop | undefined;
  const pointerdown = (event: PointerEvent): void => {
    dragged = false;
    const within = pathWithin(event, element);
    if (event.button !== 0 || within.some(floats)) return;
    const point = toScreen(node, element, event.clientX, event.clientY);
    if (input.onScrollbar(point)) {
      event.preventDefault();
      if (!element.matches(":focus-within")) element.focus({ preventScroll: true });
    } else if (event.pointerType === "mouse" || within.some((each) => getComputedStyle(each).touchAction === "none")) {
      // A mouse is selecting text, and `touch-action` marks what has its own use for a finger.
      return;
    }
    input.press(event.pointerId, point, surroundingsOf(element, within));
    // On the target too, which a list may remove: the touch's events then no longer bubble.
    stopTouch?.();
    stopTouch = listen(within[0] ?? element, { touchmove: (touch) => touchmove(touch) });
  };
  const touchmove = (event: TouchEvent): void => void (input.dragging && event.cancelable && event.preventDefault());
  const pointermove = (event: PointerEvent): void => {
    if (event.pointerId !== input.pointer) return;
    input.move(event.pointerId, toScreen(node, element, event.clientX, event.clientY));
  };
  const release = (event: PointerEvent): void => {
    dragged = input.release(event.pointerId);
    if (input.pointer === null) stopTouch = void stopTouch?.();
  };
  const click = (event: MouseEvent): void => {
    if (!dragged || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return startAll(
    () => listen(element, { pointerdown, touchmove }),
    () => listen(element, { click }, true),
    // On the document, because a list may remove the row that was pressed.
    () => listen(element.ownerDocument, { pointermove, pointerup: release, pointercancel: release }, true),
    () => () => stopTouch?.(),
  );
}

/** Feeds an element's wheel, touch, scrollbar, keyboard, focus and selection events to its node's scroll view. */
export function listenToScrolling(node: RectTransform, element: HTMLElement, input: ScrollInput): Stop {
  return startAll(
    () => {
      scrollViews.set(element, input);
      return () => void scrollViews.delete(element);
    },
    () => {
      if (element.hasAttribute("tabindex")) return;
      element.tabIndex = 0;
      return () => element.removeAttribute("tabindex");
    },
    () => setTouchAction(element, input),
    () => listenToWheelAndKeys(element, input),
    () => listenToPointers(node, element, input),
    () => keepFocusedRow(input.scroll, element),
    () => keepSelectedRows(input.scroll, element),
    () => revealElements(input.scroll, element),
    () => scrollSelection(input.scroll, element),
  );
}
