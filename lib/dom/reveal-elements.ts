import { AXES, startAll, type RectRevealOptions, type ScrollRect, type Stop } from "../index.js";
import { ancestry, floats, overflowsNatively, scrollViews } from "./surroundings.js";
import { listen, screenBoxOf } from "./view-element.js";

// A view clips, and is no scroller to the browser, which therefore reveals nothing in it and sends no word of having
// been asked to. So while a page has views, its `scrollIntoView` and `focus` are wrapped.

/** Whether the focus is being moved by `focus({ preventScroll: true })`. */
let scrollPrevented = false;
/** While the focus is about to move, takes back what the browser then scrolls in chase of a clipped element. */
let putPageBack: (() => void) | undefined;

/** The views whose content holds an element, innermost first. */
function viewsAround(target: Element): Element[] {
  const path = ancestry(target);
  const floating = path.findIndex(floats);
  return path.slice(1, floating < 0 ? undefined : floating + 1).filter((each) => scrollViews.has(each));
}

function isScroller(element: Element): boolean {
  return AXES.some((axis) => overflowsNatively(element, axis));
}

/** Returns the way to put the browser's scrollers round some views back where they are now. */
function markPage(views: readonly Element[]): () => void {
  const places = views.flatMap(ancestry).map((each) => ({ each, left: each.scrollLeft, top: each.scrollTop }));
  return () => places.forEach(({ each, left, top }) => each.scrollTo?.({ left, top, behavior: "instant" }));
}

/** Shows an element in each view round it, innermost first. */
function reveal(target: Element, options?: RectRevealOptions): void {
  const path = ancestry(target);
  let from = 0;
  for (const view of viewsAround(target)) {
    const { scroll } = scrollViews.get(view)!;
    const index = path.indexOf(view);
    // Until a scroller of the browser's, or a view that glides, has moved, what is in it is not where it will be.
    for (let at = from + 1; at < index; at++) if (isScroller(path[at])) from = at;
    const shown = path[from];
    scroll.scrollRectIntoView(() => scroll.node && screenBoxOf(scroll.node, view, shown), options);
    if (options?.smooth) from = index;
  }
}

/**
 * Runs `show`, and starts over before the next paint if layout has moved the target by then and nothing has scrolled:
 * React runs `autoFocus` and layout effects before what it has rendered is laid out.
 */
function showUntilPaint(target: Element, show: () => void): void {
  const view = viewsAround(target)[0];
  const { scroll } = scrollViews.get(view)!;
  const placeNow = (): string => {
    const [box, frame] = [target.getBoundingClientRect(), view.getBoundingClientRect()];
    return `${box.left - frame.left} ${box.top - frame.top}`;
  };
  const from = scroll.scrollOffset.peek();
  show();
  const [to, place] = [scroll.scrollOffset.peek(), placeNow()];
  target.ownerDocument.defaultView!.requestAnimationFrame?.(() => {
    if (viewsAround(target)[0] !== view || scroll.scrollOffset.peek() !== to || placeNow() === place) return;
    scroll.scrollTo(from);
    show();
  });
}

/** Replaces a method. Stopping puts it back, unless someone else has since wrapped it in turn. */
function wrap<T, Name extends keyof T>(prototype: T & object, name: Name, make: (native: T[Name]) => T[Name]): Stop {
  const native = prototype[name];
  // jsdom has no scrollIntoView.
  if (native === undefined) return () => {};
  const wrapper = make(native);
  Reflect.set(prototype, name, wrapper);
  return () => void (prototype[name] === wrapper && Reflect.set(prototype, name, native));
}

/** The browser's own `scrollIntoView` for each page that has views, and how many it has. */
const pages = /* @__PURE__ */ new WeakMap<object, { views: number; readonly native?: Reveal; readonly stop: Stop }>();

type Reveal = Element["scrollIntoView"];

function wrapScrollIntoView(native: Reveal): Reveal {
  return function (this: Element, how) {
    const options: ScrollIntoViewOptions =
      typeof how === "object" ? { ...how } : { block: how === false ? "end" : "start" };
    const { block = "start", inline = "nearest", behavior } = options;
    const outermost = viewsAround(this).at(-1);
    if (outermost === undefined) return native.call(this, how);
    if (behavior === "smooth") {
      reveal(this, { block, inline, smooth: true });
      return native.call(outermost, { behavior, block: "nearest" });
    }
    showUntilPaint(this, () => {
      reveal(this, { block, inline });
      native.call(this, how);
    });
  };
}

function wrapFocus(native: HTMLElement["focus"]): HTMLElement["focus"] {
  return function (this: HTMLElement, options) {
    const before = [scrollPrevented, putPageBack] as const;
    scrollPrevented = options?.preventScroll === true;
    putPageBack = markPage(viewsAround(this).slice(0, 1));
    try {
      native.call(this, options);
    } finally {
      [scrollPrevented, putPageBack] = before;
    }
  };
}

function holdWrappers(page: typeof globalThis): Stop {
  const entry = pages.get(page) ?? {
    views: 0,
    native: page.Element.prototype.scrollIntoView,
    stop: startAll(
      () => wrap(page.Element.prototype, "scrollIntoView", wrapScrollIntoView),
      () => wrap(page.HTMLElement.prototype, "focus", wrapFocus),
    ),
  };
  pages.set(page, entry);
  entry.views++;
  return () => void (--entry.views === 0 && pages.delete(page) && entry.stop());
}

function focusOf(document: Document): Element | null {
  let focus = document.activeElement;
  while (focus?.shadowRoot?.activeElement) focus = focus.shadowRoot.activeElement;
  return focus;
}

/** Scrolls a view to what takes the focus in it, and to what `scrollIntoView` is called on. */
export function revealElements(scroll: ScrollRect, element: HTMLElement): Stop | undefined {
  const { ownerDocument } = element;
  const page = ownerDocument.defaultView;
  if (page === null) return;
  /** A press shows the user what it focuses, and so does coming back to the window. */
  let pressed = false;
  let left: Element | null = null;
  let putBackAfterTab: (() => void) | undefined;

  /** The focus, if this is the innermost view round it. */
  const focusInside = (): Element | undefined => {
    const focus = focusOf(ownerDocument);
    return focus !== null && viewsAround(focus)[0] === element ? focus : undefined;
  };
  const showOnPage = (target: Element): void =>
    pages.get(page)!.native?.call(target, { block: "nearest", behavior: "instant" });

  const focusin = (): void => {
    const returned = left === focusOf(ownerDocument);
    left = null;
    const target = pressed || returned || scrollPrevented ? undefined : focusInside();
    if (target === undefined) return;
    const from = scroll.scrollOffset.peek();
    const putBack = putPageBack ?? putBackAfterTab;
    showUntilPaint(target, () => {
      putBack?.();
      reveal(target);
      if (putBack === undefined && scroll.scrollOffset.peek() !== from) showOnPage(element);
      showOnPage(target);
    });
  };
  // The browser moves the focus in the same task as the press or the key.
  const mousedown = (): void => {
    pressed = true;
    page.setTimeout(() => (pressed = false));
  };
  const keydown = ({ key }: KeyboardEvent): void => {
    if (key !== "Tab") return;
    putBackAfterTab = markPage([element]);
    page.setTimeout(() => (putBackAfterTab = undefined));
  };

  return startAll(
    () => holdWrappers(page),
    () => listen(element, { mousedown }, true),
    () => listen(ownerDocument, { keydown }, true),
    () => listen(element, { focusin, focusout: () => void (left = focusOf(ownerDocument)) }),
    () => {
      // What has the focus already took it before there was a view, and the page may have chased it.
      const target = focusOf(ownerDocument);
      if (target === null || !ancestry(target).includes(element, 1)) return;
      const frame = page.requestAnimationFrame?.(() => {
        if (focusInside() !== target) return;
        reveal(target);
        for (const each of [element, target]) showOnPage(each);
      });
      return () => page.cancelAnimationFrame?.(frame);
    },
  );
}
