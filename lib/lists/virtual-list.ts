import { batch, Signal, signal, untracked, type ReadonlySignal } from "@preact/signals-core";
import { checkReveal, type RevealOptions } from "../scrolling/reveal.js";
import { ScrollRect } from "../scrolling/scroll-rect.js";
import { pendingGrowth } from "../scrolling/scrollbar-layout.js";
import { settle, SettledSignal } from "../scrolling/settled-signal.js";
import { layoutEffect } from "../transform/layout-effect.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { limit } from "../values/geometry.js";
import { check, refusal } from "../values/options.js";
import { END, offsetAt, type Anchor } from "./anchor.js";
import { Lines } from "./lines.js";
import { ListEdit } from "./list-edit.js";
import { listIn } from "./list-in.js";
import { checkPlace, indexOfPlace, type ListPlace } from "./list-place.js";
import { listSettings, type ListSettings, type VirtualListOptions } from "./list-settings.js";
import { ListView, type Sight } from "./list-view.js";
import { PlaceKeeper } from "./place-keeper.js";
import { RowWindow, type IndexRange } from "./row-window.js";
import { checkFunction, checkItems, subjectOf, type ListRow } from "./row.js";

/** A jump. It is made again at each update until the view shows and the rows there know their lengths. */
interface Aim {
  /** Null when there is nowhere to go. */
  anchorFor(view: number, offset: number): Anchor | null;
  /** Whether an update has seen it, so that any scrolling since has come after it. */
  started?: boolean;
}

/** Fills a ScrollRect with rows, of which only those in view have nodes. */
export class VirtualList<T> {
  /** The rows' parent. */
  readonly content: RectTransform;
  private readonly scroll: ScrollRect;
  private readonly settings: ListSettings<T>;
  private readonly view: ListView;
  private readonly lines: Lines<T>;
  private readonly window: RowWindow<T>;
  private readonly keeper: PlaceKeeper<T>;
  private readonly stops: (() => void)[] = [];
  /** Changes with the items. */
  private readonly edits: Signal<number> = signal(0);
  /** Changes with anything else that calls for an update. */
  private readonly requests: Signal<number> = signal(0);
  private readonly updates: Signal<number> = signal(0);
  private readonly kept: Set<() => IndexRange | null> = new Set();
  private lastEdit: ListEdit<T> | null = null;
  private aim: Aim | null = null;
  private saved: ListPlace | null = null;
  private inView: IndexRange = { start: 0, end: 0 };

  /** How many items there are. */
  readonly length: ReadonlySignal<number> = this.result(() => this.lines.count);
  /** The rows that have nodes, in order. */
  readonly rows: ReadonlySignal<readonly ListRow<T>[]> = this.result(() => this.window.shown);
  /** The items whose places lie in the viewport. */
  readonly visibleRange: ReadonlySignal<IndexRange> = this.result(() => this.inView);
  /** The `sticky` header that is being held in view, away from its own place. */
  readonly stuckRow: ReadonlySignal<ListRow<T> | null> = this.result(() => this.window.stuck);

  constructor(scroll: ScrollRect, options: VirtualListOptions<T>) {
    const subject = subjectOf("VirtualList", scroll instanceof ScrollRect ? scroll.node : null);
    if (!(scroll instanceof ScrollRect) || scroll.node === null) {
      throw refusal(subject, "invalid-value", "scroll", "its first argument must be a ScrollRect that is on a node.");
    }
    this.scroll = scroll;
    const settings = (this.settings = listSettings(options, subject));
    const { items = [], initialPlace } = options;
    let followed = (items instanceof Signal ? items.peek() : items) as readonly T[];
    checkItems(followed, subject);
    if (initialPlace !== undefined) checkPlace(initialPlace, subject);
    this.view = untracked(() => new ListView(scroll, settings.axis, subject));
    const content = (this.content = this.view.content);
    this.lines = new Lines(settings);
    this.window = new RowWindow(content, this.lines, settings);
    this.keeper = new PlaceKeeper(this.lines, this.window);
    listIn.set(content, this as VirtualList<unknown>);
    this.stops.push(() => listIn.delete(content));
    try {
      this.edit(() => {
        this.replace(0, 0, followed, true);
        if (initialPlace !== undefined) this.restorePlace(initialPlace);
        if (settings.axis === 1) {
          const growth = (): number => this.window.extentAt(content.width.value) - content.height.value;
          pendingGrowth.set(content, () => untracked(() => growth() * this.view.zoom));
          this.stops.push(() => pendingGrowth.delete(content));
        }
        const follow = (next: readonly T[]): void => void (next !== followed && this.setItems((followed = next)));
        if (items instanceof Signal) this.stops.push(layoutEffect(content, () => follow(items.value)));
        this.stops.push(layoutEffect(content, () => this.react()));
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
      const { lines, window, keeper } = this;
      const indexNow = this.lastEdit!.track(index);
      let lead: number | undefined;
      this.saved = null;
      this.jump({
        anchorFor(view, offset) {
          const at = indexNow();
          if (at < 0) return null;
          lead ??= lines.startOf(lines.lineOf(at)) - offset;
          for (const each of [at, lines.headerOf(at)]) if (each >= 0) window.measure(lines.lineOf(each));
          return keeper.revealing(at, lead, view, options);
        },
      });
    });
  }

  /** Where it is being read, for `restorePlace` or `initialPlace`. */
  savePlace(): ListPlace {
    return untracked(() => {
      const { start: index } = this.visibleRange.value;
      const { lines, view, saved } = this;
      if (saved !== null || lines.count === 0) return saved ?? { index: 0, atEnd: view.pinned };
      const key = this.settings.key(lines.items.at(index));
      return {
        index,
        ...((typeof key === "string" || Number.isFinite(key)) && { key: key as string | number }),
        inset: view.offset - lines.startOf(index),
        length: lines.lengthOf(index),
        atEnd: view.pinned,
      };
    });
  }

  /** Goes back to a saved place. A list that is empty goes there once it has items. */
  restorePlace(place: ListPlace): void {
    checkPlace(place, this.settings.subject);
    this.edit(() => {
      const { inset = 0, length = 0, atEnd = false } = (this.saved = place);
      let indexNow: (() => number) | undefined;
      this.jump({
        anchorFor: () => {
          this.saved = null;
          if (atEnd) return END;
          const index = (indexNow ??= this.lastEdit!.track(indexOfPlace(place, this.lines, this.settings.key)))();
          if (index >= 0) this.window.measure(this.lines.lineOf(index));
          return index < 0 ? null : { index, inset, length, reflows: true };
        },
      });
    });
  }

  /** Gives nodes to the items that `range` returns, in view or not, until stopped. Signals that it reads are followed. */
  keepMounted(range: () => IndexRange | null): () => void {
    checkFunction(range, this.settings.subject, "range");
    const own = (): IndexRange | null => range();
    const change = (apply: () => unknown): void => this.edit(() => void (apply(), this.requests.value++));
    change(() => this.kept.add(own));
    return () => change(() => this.kept.delete(own));
  }

  /** Stops, and disposes of the rows. Disposing of the content, or of a node above it, stops it too. */
  dispose(): void {
    this.edit(() => {
      for (const stop of this.stops.splice(0)) stop();
      this.window.clear();
      this.updates.value++;
    });
  }

  private result<V>(read: () => V): ReadonlySignal<V> {
    return new SettledSignal(
      () => settle(this.content),
      () => (void this.edits.value, void this.updates.value, read()),
    );
  }

  private checkIndex(index: number, max: number | undefined, field: string): void {
    check({ kind: "number", default: 0, min: 0, max, integer: true }, index, this.settings.subject, field);
  }

  private edit(change: () => void): void {
    batch(() => untracked(change));
  }

  private replace(start: number, end: number, items: readonly T[], explicit: boolean): void {
    const { lines, lastEdit } = this;
    checkItems(items, this.settings.subject);
    const before = lines.copy();
    const edit = new ListEdit(lines.items, start, end, items, this.settings.key);
    lines.replace(edit, items);
    if (lastEdit !== null) lastEdit.next = edit;
    this.lastEdit = edit;
    this.keeper.note({ edit, before, explicit });
    this.edits.value++;
    this.window.follow(edit);
    if (lines.count === 0 && before.count > 0) this.view.pin();
  }

  private jump(aim: Aim): void {
    this.aim = aim;
    this.requests.value++;
  }

  /** Subscribes after the update, so that the update's own writes do not set off another. */
  private react(): void {
    void this.edits.value;
    void this.requests.value;
    try {
      const kept = Array.from(this.kept, (range) => range());
      untracked(() => this.update(kept));
    } finally {
      this.view.look();
      for (const row of this.window.rows.values()) row.ask();
    }
  }

  private update(kept: readonly (IndexRange | null)[]): void {
    const { lines, window, keeper, view } = this;
    const sight = view.look();
    if (sight === null) return;
    const scrolled = keeper.catchUp(sight, view);
    if (scrolled && this.aim?.started) this.aim = this.saved = null;
    // Content that is stretched past an end stays so.
    const stretch = this.aim ? 0 : sight.offset - limit(sight.offset, 0, Math.max(sight.extent - sight.view, 0));
    const offset = (): number => {
      const end = Math.max(lines.extent - sight.view, 0);
      const most = keeper.anchor === END ? end : end + Math.max(stretch, 0);
      return limit(offsetAt(lines, keeper.anchor), Math.min(stretch, 0), most);
    };
    // With no room there is nothing to see, and a row would be wrapped at a width of 0.
    const hasRoom = sight.shown;
    const aims = this.aim !== null && hasRoom && lines.count > 0;
    try {
      if (!hasRoom) return;
      window.begin(sight.breadth, sight.mirrored);
      for (const range of kept) if (range !== null) window.keep(range);
      if (aims) keeper.anchor = this.aim!.anchorFor(sight.view, offset()) ?? keeper.anchor;
      else if (keeper.anchor.length > 0) window.measure(lines.lineOf(keeper.anchor.index));
      window.cover(keeper.originFor(offset(), sight.view), offset, sight.view);
    } finally {
      if (hasRoom) window.show(offset(), sight.view);
      else window.prune();
      this.commit(sight, offset(), aims);
    }
  }

  private commit(sight: Sight, offset: number, jumped: boolean): void {
    const { view, aim } = this;
    const provisional = this.window.waiting || !sight.shown;
    const range = this.lines.rangeIn(offset, sight.view);
    if (range.start !== this.inView.start || range.end !== this.inView.end) this.inView = range;
    this.keeper.rest(sight, offset, provisional);
    if (aim !== null) aim.started = true;
    if (jumped && !provisional) this.aim = null;
    this.updates.value++;
    view.resize(this.lines.extent);
    if (sight.shown && sight.extent > sight.view && this.lines.extent <= sight.view) view.pin();
    if (jumped) this.scroll.scrollTo(view.toScroll(offset));
    else view.shiftTo(offset);
  }
}
