import { batch, signal, untracked, type Signal } from "@preact/signals-core";
import { afterLeaving, type Edges, type RectTransform, type Stop } from "../index.js";
import { AT_CORNER, BorrowedStyle } from "./borrowed-style.js";
import { claimElement, releaseElement, type Claim } from "./claim-element.js";
import { askParentBorder, NO_BORDER } from "./parent-border.js";
import { windowOf } from "./window-of.js";

// Elements are measured together: every write, then every read, once for widths and once for heights. However many
// have changed, the browser lays out twice.

/** Measuring can change a layout's widths, or bring new rows into a list. What is left waits for the next frame. */
const MAX_ROUNDS = 16;
/** Sizes come back from the browser rounded to a fraction of a pixel. */
const PRECISION = 0.05;

/** More room than any content needs. */
const UNLIMITED = 1e7;
/** A percentage in one of these is of the node's size, which is the very thing that is being asked. */
const LIMITS = { "max-width": UNLIMITED, "max-height": UNLIMITED, "min-width": 0, "min-height": 0 };

const staleWidths = /* @__PURE__ */ new Set<Measurement>();
const staleHeights = /* @__PURE__ */ new Set<Measurement>();
/** Just measured, and not watched until the next frame. */
const resting = /* @__PURE__ */ new Set<Measurement>();
const byElement = /* @__PURE__ */ new WeakMap<Node, Measurement>();
/** For an element that is still shown leaving, the way to give its styles back at once. */
const lingering = /* @__PURE__ */ new WeakMap<Node, Stop>();
let resizes: ResizeObserver | undefined;
/** One for all, so that a flush can ask it for news in one call. It holds its elements weakly. */
let mutations: MutationObserver | undefined;
let queued = false;
let flushing = false;
let exhausted = false;
let frame = 0;

function onResize(entries: ResizeObserverEntry[]): void {
  for (const { target, borderBoxSize } of entries) {
    const measurement = byElement.get(target);
    const { inlineSize, blockSize } = borderBoxSize[0];
    const known = measurement?.height.peek();
    const height = measurement?.vertical ? inlineSize : blockSize;
    const differs = known === undefined ? inlineSize + blockSize > 0 : Math.abs(height - known) > PRECISION;
    if (differs || measurement?.hidden) measurement?.invalidate();
  }
}

function onMutation(records: MutationRecord[]): void {
  for (const record of records) {
    for (let node: Node | null = record.target; node !== null; node = node.parentNode)
      byElement.get(node)?.invalidate();
  }
}

function onFrame(): void {
  frame = 0;
  for (const { element } of resting) resizes?.observe(element, { box: "border-box" });
  resting.clear();
  flushMeasurements();
}

function queue(): void {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    // A flush that ran out of rounds must not go on for ever in microtasks.
    if (!exhausted) flushMeasurements();
  });
}

/** The size of one element's content. Each is undefined until the element has been displayed. */
export class Measurement implements Claim {
  readonly element: HTMLElement;
  /** With no wrapping, rounded up so that it does not wrap at exactly this width. */
  readonly width: Signal<number | undefined> = signal(undefined);
  /** At the width last given to `wrapAt`. */
  readonly height: Signal<number | undefined> = signal(undefined);
  /** True until it has had a height. */
  readonly pending: Signal<boolean> = signal(true);
  /** Whether it had no box when it was last read. */
  hidden: boolean = false;
  /** Whether its lines run down. */
  vertical: boolean = false;
  private wrapWidth: number = 0;
  private style: BorrowedStyle | null = null;
  private border: Edges = NO_BORDER;

  constructor(element: HTMLElement) {
    this.element = element;
  }

  start(node: RectTransform): Stop {
    const { element } = this;
    const { fonts } = element.ownerDocument;
    const invalidate = (): void => this.invalidate();
    const view = windowOf(element);
    claimElement(this, node);
    lingering.get(element)?.();
    this.border = NO_BORDER;
    const style = (this.style = new BorrowedStyle(element, AT_CORNER));
    resizes ??= view.ResizeObserver && new view.ResizeObserver(onResize);
    mutations ??= new view.MutationObserver(onMutation);
    mutations.observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
    fonts?.addEventListener("loadingdone", invalidate);
    element.addEventListener("load", invalidate, true);
    byElement.set(element, this);
    invalidate();
    askParentBorder(this);
    return () => {
      releaseElement(this);
      for (const set of [staleWidths, staleHeights, resting]) set.delete(this);
      byElement.delete(element);
      element.removeEventListener("load", invalidate, true);
      fonts?.removeEventListener("loadingdone", invalidate);
      resizes?.unobserve(element);
      lingering.set(
        element,
        afterLeaving(node, () => style.restore()),
      );
      this.style = null;
    };
  }

  invalidate(): void {
    if (this.style === null) return;
    staleWidths.add(this);
    queue();
  }

  wrapAt(width: number): void {
    if (this.style === null) return;
    this.wrapWidth = Math.max(width, 0);
    staleHeights.add(this);
    queue();
  }

  /** So that `readLimits` sees the page's own. */
  releaseLimits(): void {
    for (const name of [...Object.keys(LIMITS), "margin-bottom"]) this.style!.set(name, null);
  }

  /** Reads what ties its size to its node's, and returns the write that cuts those ties. */
  readLimits(): () => void {
    const computed = windowOf(this.element).getComputedStyle(this.element);
    const cut = Object.entries(LIMITS).flatMap(([name, size]) => {
      const value = computed.getPropertyValue(name);
      return value.includes("%") ? [[name, value.replace(/[\d.]+%/g, `${size}px`)]] : [];
    });
    this.vertical = /^(vertical|sideways)/.test(computed.writingMode);
    // Lines that run down would otherwise wrap at the node's height.
    if (this.vertical) cut.push(["margin-bottom", `${-UNLIMITED}px`]);
    return () => cut.forEach(([name, value]) => this.style!.set(name, value));
  }

  prepare(wrapped: boolean): void {
    // Resizing a watched element from a ResizeObserver's callback is what the browser reports as a loop.
    resizes?.unobserve(this.element);
    resting.add(this);
    this.style!.set("width", wrapped ? `${this.wrapWidth}px` : "max-content");
  }

  /** From the computed style, which keeps fractions and ignores transforms. */
  read(side: "width" | "height"): number | undefined {
    const size = parseFloat(windowOf(this.element).getComputedStyle(this.element)[side]);
    const wasHidden = this.hidden;
    this.hidden = Number.isNaN(size) || this.element.getClientRects().length === 0;
    // It may only now have been put in its node's element.
    if (wasHidden && !this.hidden) askParentBorder(this);
    return this.hidden ? undefined : side === "width" ? Math.ceil(size) : size;
  }

  setParentBorder(border: Edges): void {
    if (border === this.border) return;
    this.border = border;
    this.style!.set("left", `${-border.left}px`);
    this.style!.set("top", `${-border.top}px`);
  }
}

function measureAll(stale: Set<Measurement>, side: "width" | "height"): void {
  onMutation(mutations?.takeRecords() ?? []);
  const all = [...stale];
  if (side === "width") {
    for (const each of all) each.releaseLimits();
    for (const cut of all.map((each) => each.readLimits())) cut();
  }
  for (const each of all) each.prepare(side === "height");
  // Those writes are ours, and no news.
  mutations?.takeRecords();
  stale.clear();
  if (side === "width") for (const each of all) staleHeights.add(each);
  const sizes = all.map((each) => each.read(side));
  batch(() =>
    all.forEach((each, i) => {
      each[side].value = sizes[i] ?? each[side].peek();
      if (side === "height" && !each.hidden) each.pending.value = false;
    }),
  );
}

/** Measures every `DomContent` that has changed, now. Otherwise that happens in a microtask, before the next paint. */
export function flushMeasurements(): void {
  if (flushing) return;
  flushing = true;
  try {
    untracked(() => {
      onMutation(mutations?.takeRecords() ?? []);
      for (let round = 0; round < MAX_ROUNDS && staleWidths.size + staleHeights.size > 0; round++) {
        measureAll(staleWidths, "width");
        measureAll(staleHeights, "height");
      }
    });
  } finally {
    flushing = false;
    exhausted = staleWidths.size + staleHeights.size > 0;
    if (exhausted || resting.size > 0) frame ||= globalThis.requestAnimationFrame?.(onFrame);
  }
}
