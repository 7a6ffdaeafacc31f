import { batch, signal, type Signal } from "@preact/signals-core";
import {
  followScreenSize,
  limit,
  startAll,
  type Edges,
  type RectTransform,
  type Stop,
  type Vector2,
} from "../index.js";
import { BorrowedStyle } from "./borrowed-style.js";
import { checkElement } from "./claim-element.js";
import { windowOf } from "./window-of.js";

/** Signals for `bindRoot` to write. */
export interface ScreenSignals {
  /** Device pixels to a CSS pixel. */
  readonly pixelRatio?: Signal<number>;
  /** How far notches and system bars reach into the container, in CSS pixels. */
  readonly insets?: Signal<Edges>;
}

const SIDES = ["top", "right", "bottom", "left"] as const;
const BOXES = ["content-box", "border-box"] as const;

/** A media query can only say that the ratio has left a value, so each change needs a new one. */
function followPixelRatio(view: Window, ratio: Signal<number>): Stop {
  let query: MediaQueryList | undefined;
  const update = (): void => {
    query = view.matchMedia?.(`(resolution: ${view.devicePixelRatio}dppx)`);
    query?.addEventListener("change", update, { once: true });
    ratio.value = view.devicePixelRatio;
  };
  update();
  return () => query?.removeEventListener("change", update);
}

/** Scripts cannot read `env()`, but they can measure an element that is padded by it. */
function createProbe(document: Document): HTMLElement {
  const probe = document.createElement("div");
  const padding = SIDES.map((side) => `env(safe-area-inset-${side})`).join(" ");
  probe.style.cssText = `position:fixed;inset:0;visibility:hidden;pointer-events:none;padding:${padding}`;
  return document.documentElement.appendChild(probe);
}

function insetsOf(container: HTMLElement, probe: HTMLElement): Edges {
  const [box, screen] = [container.getBoundingClientRect(), probe.getBoundingClientRect()];
  const style = windowOf(probe).getComputedStyle(probe);
  const inset = (side: (typeof SIDES)[number], inwards: number): number => {
    const unsafe = parseFloat(style.getPropertyValue(`padding-${side}`)) || 0;
    return limit(unsafe - (box[side] - screen[side]) * inwards, 0, unsafe);
  };
  return { left: inset("left", 1), right: inset("right", -1), top: inset("top", 1), bottom: inset("bottom", -1) };
}

/** Makes a container the screen of a root: the root follows its size, in CSS pixels, and is clipped to it. */
export function bindRoot(root: RectTransform, container: HTMLElement, screen: ScreenSignals = {}): Stop {
  checkElement(container, "bindRoot");
  const { pixelRatio, insets } = screen;
  const view = windowOf(container);
  const style = new BorrowedStyle(container);
  const probe = insets && createProbe(container.ownerDocument);

  const size = signal<Vector2>({ x: 0, y: 0 });

  const update = (): void => {
    // A container that is not in the document yet has no computed style, so this is asked each time.
    const { position, overflow } = view.getComputedStyle(container);
    if (position === "static") style.set("position", "relative");
    // Overflow could bring in the page's scrollbars, and so resize the container in answer to its own size.
    if (overflow === "visible") style.set("overflow", "clip");
    const measured = { x: container.clientWidth, y: container.clientHeight };
    const next = probe && insetsOf(container, probe);
    batch(() => {
      if (measured.x !== size.peek().x || measured.y !== size.peek().y) size.value = measured;
      if (next && SIDES.some((side) => next[side] !== insets.peek()[side])) insets.value = next;
    });
  };
  // Padding changes one box or the other, as `box-sizing` has it, and an observer watches only one.
  const observers = view.ResizeObserver ? BOXES.map(() => new view.ResizeObserver(update)) : [];

  return startAll(
    () => {
      observers.forEach((observer, i) => observer.observe(container, { box: BOXES[i] }));
      if (probe) observers[0]?.observe(probe);
      // Turning a phone upside down swaps its insets, and resizes nothing.
      view.screen.orientation?.addEventListener("change", update);
      return () => {
        view.screen.orientation?.removeEventListener("change", update);
        for (const observer of observers) observer.disconnect();
        probe?.remove();
        style.restore();
      };
    },
    () => pixelRatio && followPixelRatio(view, pixelRatio),
    () => void update(),
    () => followScreenSize(root, size),
  );
}
