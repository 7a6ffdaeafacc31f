import { along, type Axis, type ScrollInput, type Surroundings, type Vector2 } from "../index.js";

/** The scroll views on the page, by element. */
export const scrollViews: WeakMap<Element, ScrollInput> = /* @__PURE__ */ new WeakMap();

/** An element and those round it as they are drawn, through slots and shadow roots, innermost first. */
export function ancestry(element: Element): Element[] {
  const all: Element[] = [];
  for (let each: Element | undefined = element; each !== undefined;) {
    all.push(each);
    each = each.assignedSlot ?? each.parentElement ?? (each.parentNode as ShadowRoot | null)?.host;
  }
  return all;
}

/** From where an event began, even in a web component, up to an element but without it. */
export function pathWithin(event: Event, element: Element): Element[] {
  const path = event.composedPath();
  return path.slice(0, path.indexOf(element)).filter((each): each is Element => (each as Node).nodeType === 1);
}

/** A modal dialog or a popover is drawn over the page, and is no part of the view that holds its element. */
export function floats(element: Element): boolean {
  return element.hasAttribute("popover") || (element.localName === "dialog" && element.matches(":modal"));
}

const axisOf = (way: Vector2): Axis => (Math.abs(way.x) > Math.abs(way.y) ? 0 : 1);

/** How far the browser would let the user scroll an element back, and on. */
export function roomIn(element: Element, axis: Axis): readonly [number, number] {
  const { documentElement, body, scrollingElement } = element.ownerDocument;
  const overflowOf = (each: Element): string => getComputedStyle(each)[axis === 0 ? "overflowX" : "overflowY"];
  // The page takes its overflow from the root, or else from the body.
  const pageStyled = body === null || overflowOf(documentElement) !== "visible" ? documentElement : body;
  // Firefox says "visible" of a field, which scrolls all the same.
  const scrollable = element.matches("textarea, select") ? /auto|scroll|visible/ : /auto|scroll/;
  const scrolls =
    element === scrollingElement
      ? !/hidden|clip/.test(overflowOf(pageStyled))
      : element !== pageStyled && scrollable.test(overflowOf(element));
  if (!scrolls) return [0, 0];
  const range = axis === 0 ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
  // From right to left, scrollLeft runs up to zero.
  const mirrored = getComputedStyle(element).direction === "rtl";
  const offset = axis === 0 ? element.scrollLeft + (mirrored ? range : 0) : element.scrollTop;
  return [offset, range - offset];
}

export function canScrollNatively(element: Element, way: Vector2): boolean {
  return roomIn(element, axisOf(way))[along(way, axisOf(way)) > 0 ? 1 : 0] >= 1;
}

export function overflowsNatively(element: Element, axis: Axis): boolean {
  return roomIn(element, axis).some((room) => room >= 1);
}

/** Whether a scroller's `overscroll-behavior` keeps a gesture that it cannot use. */
function keeps(element: Element, axis: Axis): boolean {
  const behaviour = getComputedStyle(element)[axis === 0 ? "overscrollBehaviorX" : "overscrollBehaviorY"];
  return /contain|none/.test(behaviour) && overflowsNatively(element, axis);
}

/** What else scrolls at an element: those `within` it that lie under the pointer, and those round it. */
export function surroundingsOf(element: Element, within: readonly Element[] = []): Surroundings {
  const around = (): Element[] => ancestry(element).slice(1);
  const page = element.ownerDocument.defaultView;
  return {
    inside: (way) => within.some((each) => canScrollNatively(each, way) || keeps(each, axisOf(way))),
    // The page round a frame cannot be asked.
    outside: (way) =>
      page !== page?.parent ||
      around().some((each) => canScrollNatively(each, way) || scrollViews.get(each)?.canScroll(way)),
    scrollsOutside: (axis) =>
      around().some((each) => overflowsNatively(each, axis) || scrollViews.get(each)?.overflows(axis)),
  };
}
