import { AXES, startAll, type RectRevealOptions, type ScrollRect, type Stop } from "../index.js";
import { ancestry, floats, overflowsNatively, scrollViews } from "./surroundings.js";
import { listen, screenBoxOf } from "./view-element.js";

// A view clips, and is no scroller to the browser, which therefore reveals nothing in it and sends no word of having
// been asked to. So while a page has views, its `scrollIntoView` and `focus` are wrapped.

/** Whether the focus is being moved by `focus({ preventScroll: true })`. */
let scrollPrevented = false;

/** Shows an element in each view round it, innermost first. Returns what the browser has yet to show. */
function reveal(target: Element, options: RectRevealOptions): Element {
  let shown = target;
  for (const each of ancestry(target)) {
    const scroll = each === target ? undefined : scrollViews.get(each)?.scroll;
    const inner = shown;
    if (scroll?.node) scroll.scrollRectIntoView(() => scroll.node && screenBoxOf(scroll.node, each, inner), options);
    if (floats(each)) break;
    // Until these have scrolled, the target is not where it will be.
    if (scroll ? options.smooth : AXES.some((axis) => overflowsNatively(each, axis))) shown = each;
  }
  return shown;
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

function wrapMethods({ Element, HTMLElement }: typeof globalThis): Stop {
  return startAll(
    () =>
      wrap(Element.prototype, "scrollIntoView", (native) => {
        return function (this: Element, how) {
          const options: ScrollIntoViewOptions =
            typeof how === "object" ? { ...how } : { block: how === false ? "end" : "start" };
          const { block = "start", inline = "nearest", behavior } = options;
          const smooth = behavior === "smooth";
          const inView = ancestry(this)
            .slice(1)
            .some((each) => scrollViews.has(each));
          const rest = inView ? reveal(this, { block, inline, smooth }) : this;
          if (smooth && scrollViews.has(rest) && rest !== this) native.call(rest, { behavior, block: "nearest" });
          else native.call(this, how);
        };
      }),
    () =>
      wrap(HTMLElement.prototype, "focus", (native) => {
        return function (this: HTMLElement, options) {
          const before = scrollPrevented;
          scrollPrevented = options?.preventScroll === true;
          try {
            native.call(this, options);
          } finally {
            scrollPrevented = before;
          }
        };
      }),
  );
}

const wrapped = /* @__PURE__ */ new WeakMap<object, { views: number; readonly stop: Stop }>();

function holdWrappers(page: typeof globalThis): Stop {
  const entry = wrapped.get(page) ?? { views: 0, stop: wrapMethods(page) };
  wrapped.set(page, entry);
  entry.views++;
  return () => void (--entry.views === 0 && wrapped.delete(page) && entry.stop());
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
  let frame: number | undefined;
  /** A press shows the user what it focuses, and so does coming back to the window. */
  let pressed = false;
  let left: Element | null = null;

  /** The focus, or the scroller of the browser's that it is in, if this view's content has it. */
  const focusInside = (): Element | undefined => {
    const focus = focusOf(ownerDocument);
    const path = focus === null ? [] : ancestry(focus);
    const within = path.slice(0, Math.max(path.indexOf(element), 0));
    if (within.some(floats)) return undefined;
    return within.reverse().find((each) => each === focus || AXES.some((axis) => overflowsNatively(each, axis)));
  };
  const show = (target: Element): void =>
    scroll.scrollRectIntoView(() => scroll.node && screenBoxOf(scroll.node, element, target));
  const placeOf = (target: Element): string => {
    const [box, view] = [target.getBoundingClientRect(), element.getBoundingClientRect()];
    return `${box.left - view.left} ${box.top - view.top}`;
  };
  const beforePaint = (target: Element, action: () => void): void => {
    if (frame !== undefined) page.cancelAnimationFrame(frame);
    frame = page.requestAnimationFrame?.(() => focusInside() === target && action());
  };

  const onFocus = (): void => {
    const returned = left === focusOf(ownerDocument);
    left = null;
    const target = pressed || returned || scrollPrevented ? undefined : focusInside();
    if (target === undefined) return;
    const from = scroll.scrollOffset.peek();
    // At once, or the browser would scroll the page to where the element lay hidden.
    show(target);
    const [to, place] = [scroll.scrollOffset.peek(), placeOf(target)];
    // An element with `autoFocus` takes the focus before it has been laid out.
    beforePaint(target, () => {
      if (scroll.scrollOffset.peek() !== to || placeOf(target) === place) return;
      scroll.scrollTo(from);
      show(target);
    });
  };
  const onPress = (): void => {
    pressed = true;
    // The browser moves the focus in this same task.
    page.setTimeout(() => (pressed = false));
  };

  return startAll(
    () => holdWrappers(page),
    () => listen(element, { mousedown: onPress }, true),
    () => listen(element, { focusin: onFocus, focusout: () => void (left = focusOf(ownerDocument)) }),
    () => {
      const target = focusInside();
      if (target !== undefined) beforePaint(target, () => show(target));
      return () => void (frame !== undefined && page.cancelAnimationFrame(frame));
    },
  );
}
