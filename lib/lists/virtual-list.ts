import { batch, Signal, signal, untracked, type ReadonlySignal } from "@preact/signals-core";
import { checkReveal, type RevealOptions } from "../scrolling/reveal.js";
import { ScrollRect } from "../scrolling/scroll-rect.js";
import { pendingGrowth } from "../scrolling/scrollbar-layout.js";
import { layoutComputed, layoutEffect } from "../transform/layout-effect.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { check, refusal } from "../values/options.js";
import type { Lines } from "./lines.js";
import { listIn } from "./list-in.js";
import { checkPlace, type ListPlace } from "./list-place.js";
import { listSettings, type ListSettings, type VirtualListOptions } from "./list-settings.js";
import { ListUpdater } from "./list-updater.js";
import { ListView } from "./list-view.js";
import type { IndexRange } from "./row-window.js";
import { checkFunction, checkItems, subjectOf, type ListRow } from "./row.js";

/** Fills a ScrollRect with rows, of which only those in view have nodes. */
export class VirtualList<T> {
  /** The rows' parent. */
  readonly content: RectTransform;
  private readonly settings: ListSettings<T>;
  private readonly view: ListView;
  private readonly lines: Lines<T>;
  private readonly updater: ListUpdater<T>;
  private readonly stops: (() => void)[] = [];
  /** Changes with the items. */
  private readonly edits: Signal<number> = signal(0);
  /** Changes with anything else that calls for an update. */
  private readonly requests: Signal<number> = signal(0);
  private readonly updates: Signal<number> = signal(0);
  private readonly kept: Set<() => IndexRange | null> = new Set();

  /** How many items there are. */
  readonly length: ReadonlySignal<number>;
  /** The rows that have nodes, in order. */
  readonly rows: ReadonlySignal<readonly ListRow<T>[]>;
  /** The items whose places lie in the viewport. */
  readonly visibleRange: ReadonlySignal<IndexRange>;
  /** The `sticky` header that is being held in view, away from its own place. */
  readonly stuckRow: ReadonlySignal<ListRow<T> | null>;

  constructor(scroll: ScrollRect, options: VirtualListOptions<T>) {
    const subject = subjectOf("VirtualList", scroll instanceof ScrollRect ? scroll.node : null);
    if (!(scroll instanceof ScrollRect) || scroll.node === null) {
      throw refusal(subject, "invalid-value", "scroll", "its first argument must be a ScrollRect that is on a node.");
    }
    const settings = (this.settings = listSettings(options, subject));
    const { items = [], initialPlace } = options;
    let followed = (items instanceof Signal ? items.peek() : items) as readonly T[];
    checkItems(followed, subject);
    if (initialPlace !== undefined) checkPlace(initialPlace, subject);
    this.view = untracked(() => new ListView(scroll, settings.axis, subject));
    const content = (this.content = this.view.content);
    this.updater = new ListUpdater(this.view, settings, () => this.request());
    this.lines = this.updater.lines;
    this.length = this.result(() => this.lines.count);
    this.rows = this.result(() => this.updater.window.shown);
    this.visibleRange = this.result(() => this.updater.inView);
    this.stuckRow = this.result(() => this.updater.window.stuck);
    listIn.set(content, this as VirtualList<unknown>);
    scroll.snapMembers = (position, axis) =>
      axis === settings.axis ? this.updater.navigator.snapMembers(position) : [];
    this.stops.push(() => void (listIn.delete(content), (scroll.snapMembers = null)));
    try {
      this.edit(() => {
        this.replace(0, 0, followed, true);
        if (initialPlace !== undefined) this.restorePlace(initialPlace);
        if (settings.axis === 1) {
          const growth = (): number => this.updater.window.extentAt(content.width.value) - content.height.value;
          pendingGrowth.set(content, () => untracked(() => growth() * this.view.zoom));
          this.stops.push(() => pendingGrowth.delete(content));
        }
        const follow = (next: readonly T[]): void => void (next !== followed && this.setItems((followed = next)));
        if (items instanceof Signal) this.stops.push(layoutEffect(content, () => follow(items.value)));
        this.stops.push(layoutEffect(content, () => this.react(), { writes: [content.children, scroll.pinned] }));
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
    return Number.isInteger(index) && index >= 0 && index < count ? this.lines.items.at(index) : undefined;
  }

  /** From the content's start to a row's. Rows before it that have not been in view count at their estimate. */
  offsetOf(index: number): number {
    const count = this.length.peek();
    this.checkIndex(index, count, "index");
    return this.lines.startOf(index < count ? this.lines.lineOf(index) : index);
  }

  append(items: readonly T[]): void {
    this.edit(() => this.replace(this.lines.count, this.lines.count, items, true));
  }

  prepend(items: readonly T[]): void {
    this.splice(0, 0, items);
  }

  /** Removes up to `deleteCount` items at `start`, and inserts `items` there. */
  splice(start: number, deleteCount: number, items: readonly T[] = []): void {
    this.edit(() => {
      const { count } = this.lines;
      this.checkIndex(start, count, "start");
      this.checkIndex(deleteCount, undefined, "deleteCount");
      this.replace(start, Math.min(start + deleteCount, count), items, true);
    });
  }

  /** Replaces all the items. It has to compare them, so it takes linear time where `splice` takes logarithmic. */
  setItems(items: readonly T[]): void {
    this.edit(() => {
      checkItems(items, this.settings.subject);
      const old = this.lines.items.slice(0, Infinity);
      const shared = Math.min(old.length, items.length);
      let head = 0;
      let tail = 0;
      while (head < shared && old[head] === items[head]) head++;
      while (head + tail < shared && old[old.length - 1 - tail] === items[items.length - 1 - tail]) tail++;
      this.replace(head, old.length - tail, items.slice(head, items.length - tail), false);
    });
  }

  /** Shows a row. It lands exactly, whether or not the rows on the way have been measured. */
  scrollToIndex(index: number, options: RevealOptions = {}): void {
    checkReveal(options, this.settings.subject);
    this.edit(() => {
      this.checkIndex(index, this.length.peek() - 1, "index");
      this.updater.navigator.toIndex(index, options);
      this.request();
    });
  }

  /** Where it is being read, for `restorePlace` or `initialPlace`. */
  savePlace(): ListPlace {
    return untracked(() => (void this.rows.value, this.updater.place()));
  }

  /** Goes back to a saved place. A list that is empty goes there once it has items. */
  restorePlace(place: ListPlace): void {
    checkPlace(place, this.settings.subject);
    this.edit(() => {
      this.updater.navigator.toPlace({ ...place });
      this.request();
    });
  }

  /** Gives nodes to the items that `range` returns, in view or not, until stopped. Signals that it reads are followed. */
  keepMounted(range: () => IndexRange | null): () => void {
    checkFunction(range, this.settings.subject, "range");
    const own = (): IndexRange | null => range();
    const change = (apply: () => unknown): void => this.edit(() => void (apply(), this.request()));
    change(() => this.kept.add(own));
    return () => change(() => this.kept.delete(own));
  }

  /** Stops, and disposes of the rows. Disposing of the content, or of a node above it, stops it too. */
  dispose(): void {
    this.edit(() => {
      for (const stop of this.stops.splice(0)) stop();
      this.updater.window.clear();
      this.updates.value++;
    });
  }

  private result<V>(read: () => V): ReadonlySignal<V> {
    return layoutComputed(this.content, () => (void this.edits.value, void this.updates.value, read()));
  }

  private request(): void {
    this.requests.value = this.requests.peek() + 1;
  }

  private checkIndex(index: number, max: number | undefined, field: string): void {
    check({ kind: "number", default: 0, min: 0, max, integer: true }, index, this.settings.subject, field);
  }

  private edit(change: () => void): void {
    batch(() => untracked(change));
  }

  private replace(start: number, end: number, items: readonly T[], explicit: boolean): void {
    checkItems(items, this.settings.subject);
    this.updater.replace(start, end, items, explicit);
    this.edits.value++;
  }

  /** Subscribes after the update, so that the update's own writes do not set off another. */
  private react(): void {
    void this.edits.value;
    void this.requests.value;
    try {
      const kept = Array.from(this.kept, (range) => range());
      untracked(() => this.updater.update(kept));
    } finally {
      this.updates.value = this.updates.peek() + 1;
      this.view.look();
      if (this.updater.window.recheck()) this.request();
    }
  }
}
