import { batch, Signal, signal, untracked, type ReadonlySignal } from "@preact/signals-core";
import { LayoutGroup } from "../layout/layout-group.js";
import { checkReveal, type RevealOptions } from "../scrolling/reveal.js";
import { SLACK, TOLERANCE } from "../scrolling/scroll-geometry.js";
import { ScrollRect } from "../scrolling/scroll-rect.js";
import { pendingGrowth } from "../scrolling/scrollbar-layout.js";
import { settle, SettledSignal } from "../scrolling/settled-signal.js";
import { layoutEffect } from "../transform/layout-effect.js";
import { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven } from "../transform/tracker.js";
import { limit } from "../values/geometry.js";
import { check, refusal, type Subject } from "../values/options.js";
import { listSettings, type ListSettings, type VirtualListOptions } from "./list-settings.js";
import { RowWindow, type Place } from "./row-window.js";
import { checkItems, subjectOf, type ListRow } from "./row.js";
import { wantedHeight } from "./wanted-height.js";

interface Target {
  readonly index: number;
  readonly options: RevealOptions;
}

/** The nodes whose rows a list is placing now. */
const filled = /* @__PURE__ */ new WeakSet<RectTransform>();

/** The ScrollRect's content, or a new node across the top of its viewport if it has none. */
function contentFor(scroll: ScrollRect, subject: Subject): RectTransform {
  const { viewport, content } = scroll.parts.value;
  if (content !== null && (content.drivenProperties.value & Driven.SizeDeltaY || content.getComponent(LayoutGroup))) {
    const problem = "it places the rows and sets the content's height. Take the group or fitter off the content.";
    throw refusal(subject, "content-in-use", "content", problem);
  }
  if (content !== null && filled.has(content)) {
    throw refusal(subject, "content-in-use", "content", "another list fills this content. Dispose of that one first.");
  }
  if (content === null && (viewport === null || scroll.contentPath.value !== "")) {
    throw refusal(subject, "no-content", "content", "the ScrollRect's viewport or content is missing. Add it first.");
  }
  const top = { anchorMin: { x: 0, y: 1 }, anchorMax: { x: 1, y: 1 }, pivot: { x: 0, y: 1 } };
  return content ?? new RectTransform({ name: "Content", ...top, sizeDelta: { x: 0, y: 0 }, parent: viewport });
}

/** Fills a ScrollRect with a column of rows, of which only those in view have nodes. */
export class VirtualList<T> {
  /** The rows' parent. */
  readonly content: RectTransform;
  private readonly scroll: ScrollRect;
  private readonly settings: ListSettings<T>;
  private readonly window: RowWindow<T>;
  private readonly stops: (() => void)[] = [];
  private readonly edits: Signal<number> = signal(0);
  private readonly count: Signal<number> = signal(0);
  private readonly shown: Signal<readonly ListRow<T>[]> = signal([]);
  /** Set while the items or their heights are ahead of the nodes, and the scroll offset therefore means nothing. */
  private place: Place | null = null;
  private target: Target | null = null;
  /** Where the last update went, while rows there have yet to learn their heights. Scrolling or an edit ends it. */
  private aim: { readonly target: Target | null; readonly atEnd: boolean; readonly offset: number } | null = null;
  /** The offset and the viewport's height at the last update, in the content's units. */
  private seen: { readonly offset: number; readonly view: number } = { offset: 0, view: 0 };

  /** How many items there are. */
  readonly length: ReadonlySignal<number> = new SettledSignal(
    () => settle(this.content),
    () => this.count.value,
  );

  /** The rows that have nodes, in order. */
  readonly rows: ReadonlySignal<readonly ListRow<T>[]> = new SettledSignal(
    () => settle(this.content),
    () => this.shown.value,
  );

  constructor(scroll: ScrollRect, options: VirtualListOptions<T>) {
    const subject = subjectOf("VirtualList", scroll instanceof ScrollRect ? scroll.node : null);
    if (!(scroll instanceof ScrollRect) || scroll.node === null) {
      throw refusal(subject, "invalid-value", "scroll", "its first argument must be a ScrollRect that is on a node.");
    }
    this.scroll = scroll;
    this.settings = listSettings(options, subject);
    const { items = [] } = options;
    const first = (items instanceof Signal ? items.peek() : items) as readonly T[];
    checkItems(first, subject);
    this.content = untracked(() => contentFor(scroll, subject));
    this.window = new RowWindow(this.content, this.settings);
    filled.add(this.content);
    this.stops.push(() => filled.delete(this.content));
    try {
      batch(() => {
        this.edit(() => this.replace(0, 0, first));
        if (this.settings.measured) {
          pendingGrowth.set(this.content, () => untracked(() => this.window.growth() * this.zoom));
          this.stops.push(() => pendingGrowth.delete(this.content));
        }
        let followed = first;
        const follow = (next: readonly T[]): void => void (next !== followed && this.setItems((followed = next)));
        if (items instanceof Signal) this.stops.push(layoutEffect(this.content, () => follow(items.value)));
        this.stops.push(layoutEffect(this.content, () => this.react()));
      });
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** The item at an index, or undefined. Effects can follow it. */
  at(index: number): T | undefined {
    const count = this.length.value;
    void this.edits.value;
    return Number.isInteger(index) && index >= 0 && index < count ? this.window.index.itemAt(index) : undefined;
  }

  /** From the content's top to a row's. Rows above it that have not been in view count at their estimate. */
  offsetOf(index: number): number {
    this.checkIndex(index, this.length.peek(), "index");
    return this.window.topOf(index);
  }

  append(items: readonly T[]): void {
    this.edit(() => this.replace(this.window.index.count, this.window.index.count, items));
  }

  prepend(items: readonly T[]): void {
    this.splice(0, 0, items);
  }

  /** Removes up to `deleteCount` items at `start`, and inserts `items` there. */
  splice(start: number, deleteCount: number, items: readonly T[] = []): void {
    this.edit(() => {
      const { count } = this.window.index;
      this.checkIndex(start, count, "start");
      this.checkIndex(deleteCount, undefined, "deleteCount");
      this.replace(start, Math.min(start + deleteCount, count), items);
    });
  }

  /** Replaces all the items. It has to compare them, so it takes linear time where `splice` takes logarithmic. */
  setItems(items: readonly T[]): void {
    this.edit(() => {
      checkItems(items, this.settings.subject);
      const old = this.window.index.slice(0, Infinity).items;
      const shared = Math.min(old.length, items.length);
      let head = 0;
      let tail = 0;
      while (head < shared && old[head] === items[head]) head++;
      while (head + tail < shared && old[old.length - 1 - tail] === items[items.length - 1 - tail]) tail++;
      this.replace(head, old.length - tail, items.slice(head, items.length - tail));
    });
  }

  /** Shows a row. It lands exactly, whether or not the rows on the way have been measured. */
  scrollToIndex(index: number, options: RevealOptions = {}): void {
    checkReveal(options, this.settings.subject);
    this.edit(() => {
      this.checkIndex(index, this.window.index.count - 1, "index");
      this.target = { index, options };
      this.edits.value++;
    });
  }

  /** Stops, and disposes of the rows. Disposing of the content, or of a node above it, stops it too. */
  dispose(): void {
    batch(() =>
      untracked(() => {
        for (const stop of this.stops.splice(0)) stop();
        this.window.clear();
        this.shown.value = [];
      }),
    );
  }

  private checkIndex(index: number, max: number | undefined, field: string): void {
    check({ kind: "number", default: 0, min: 0, max, integer: true }, index, this.settings.subject, field);
  }

  private edit(change: () => void): void {
    batch(() =>
      untracked(() => {
        try {
          this.seen = this.look();
        } catch {
          // This edit may be the one that removes the row that cannot be laid out. If it is not, the next read throws.
        }
        change();
      }),
    );
  }

  private replace(start: number, end: number, items: readonly T[]): void {
    const { window, seen } = this;
    checkItems(items, this.settings.subject);
    const from = this.place ?? (window.index.count === 0 ? null : window.placeAt(seen.offset, seen.view));
    const place = window.replace(start, end, items, from ?? { index: 0, inset: 0 });
    this.place = from && place;
    this.target = this.aim = null;
    window.discard();
    this.count.value = window.index.count;
    this.edits.value++;
  }

  /** Content units to the viewport's. */
  private get zoom(): number {
    return Math.abs(this.content.localScale.value.y) || 1;
  }

  private look(): { offset: number; view: number } {
    const { scroll, zoom } = this;
    const { viewport } = scroll.parts.value;
    return { offset: scroll.scrollOffset.value.y / zoom, view: Math.max(viewport?.height.value ?? 0, 0) / zoom };
  }

  /** Subscribes after the update, so that the update's own writes do not set off another. */
  private react(): void {
    void this.edits.value;
    try {
      if (this.scroll.parts.value.content === this.content) untracked(() => this.update());
    } finally {
      void this.content.rect.value;
      this.look();
      for (const { node, filled } of this.window.rows.values()) {
        void node.pivot.value;
        void node.sizeDelta.value;
        if (this.settings.measured) wantedHeight(node, filled);
      }
    }
  }

  private update(): void {
    const { window, scroll, content } = this;
    const { offset: from, view } = this.look();
    const aim = this.aim !== null && Math.abs(from - this.aim.offset) <= SLACK ? this.aim : null;
    const target = this.target ?? aim?.target ?? null;
    const oldEnd = Math.max(content.height.value - view, 0);
    const end = (): number => Math.max(window.height - view, 0);
    // Scrolling to the end means the true end, wherever measuring shows that to be.
    const arrived = this.place === null && from > this.seen.offset + TOLERANCE && oldEnd > 0;
    const sticks = scroll.stickToEnd.value && scroll.pinned.value && scroll.vertical.value;
    const atEnd = target === null && (sticks || arrived || aim?.atEnd === true) && Math.abs(from - oldEnd) <= SLACK;
    // Content that is stretched past an end stays so.
    const stretch = target === null ? from - limit(from, 0, oldEnd) : 0;
    const inRange = (offset: number): number => limit(offset, Math.min(stretch, 0), end() + Math.max(stretch, 0));

    let place = (this.place ??= window.placeAt(inRange(from), view));
    const offset = (): number => (atEnd ? end() : inRange(window.topOf(place.index) + place.inset));
    this.target = null;
    try {
      place = target ? window.placeOf(target.index, offset(), view, target.options) : window.remeasure(place);
      window.fill(atEnd ? window.index.count : place.index, offset, view);
    } finally {
      this.commit(offset(), view, target !== null);
      this.aim = window.waiting ? { target, atEnd, offset: this.seen.offset } : null;
    }
  }

  private commit(offset: number, view: number, scrolled: boolean): void {
    const { window, scroll, content } = this;
    const rows = window.show(offset, view);
    const old = this.shown.value;
    if (rows.length !== old.length || rows.some((row, at) => row !== old[at])) this.shown.value = rows;
    if (content.height.value !== window.height) content.height.value = window.height;
    const y = offset * this.zoom;
    const shift = y - scroll.scrollOffset.value.y;
    if (scrolled) scroll.scrollTo({ y });
    else if (Math.abs(shift) > 1e-6) scroll.shiftOffset({ y: shift });
    this.place = null;
    this.seen = { offset, view };
  }
}
