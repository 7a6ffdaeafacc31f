import { revealBy, type RevealOptions } from "../scrolling/reveal.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { limit } from "../values/geometry.js";
import type { ListSettings } from "./list-settings.js";
import { RowIndex } from "./row-index.js";
import { createRow, showRows, type Row } from "./row.js";
import { wantedHeight } from "./wanted-height.js";

/** What is being read: the viewport's top lies `inset` below this row's. It outlasts changes to heights above it. */
export interface Place {
  readonly index: number;
  readonly inset: number;
}

/** A list's items and heights, and nodes for some of them. Distances run down from the content's top edge. */
export class RowWindow<T> {
  readonly index: RowIndex<T> = new RowIndex();
  /** By index. */
  rows: Map<number, Row<T>> = new Map();
  private readonly content: RectTransform;
  private readonly settings: ListSettings<T>;
  /** Rows whose items have been removed, and whose nodes go at the next `discard`. */
  private readonly gone: Row<T>[] = [];
  private rowWidth: number = 0;

  constructor(content: RectTransform, settings: ListSettings<T>) {
    this.content = content;
    this.settings = settings;
  }

  get height(): number {
    const { padding, spacing } = this.settings;
    return padding.top + Math.max(this.index.total - spacing, 0) + padding.bottom;
  }

  /** What measuring the rows that have nodes would add to the content's height. */
  growth(): number {
    let growth = this.height - this.content.height.value;
    for (const [at, { node, filled }] of this.rows)
      growth += (wantedHeight(node, filled) || this.heightOf(at)) - this.heightOf(at);
    return growth;
  }

  /** Whether a row that has a node has yet to learn its height. */
  get waiting(): boolean {
    for (const row of this.rows.values()) if (!row.filled) return true;
    return false;
  }

  topOf(index: number): number {
    return this.settings.padding.top + this.index.startOf(index);
  }

  indexAt(offset: number): number {
    return this.index.indexAt(offset - this.settings.padding.top);
  }

  /** Holds on to the first row in view that has been measured, since the others have yet to change. */
  placeAt(offset: number, view: number): Place {
    const first = this.indexAt(offset);
    let index = Infinity;
    if (offset > 0) for (const [at, row] of this.rows) if (row.filled && at >= first && at < index) index = at;
    if (index === Infinity || this.topOf(index) >= offset + view) index = first;
    return { index, inset: offset - this.topOf(index) };
  }

  /** The place that shows a row, from `offset`. */
  placeOf(index: number, offset: number, view: number, options: RevealOptions): Place {
    const lead = this.topOf(index) - offset;
    this.measure(index);
    return { index, inset: revealBy(lead, this.heightOf(index), view, options) - lead };
  }

  /** Replaces the items from `start` to `end`. Those whose keys return keep their nodes and measured heights. */
  replace(start: number, end: number, items: readonly T[], place: Place): Place {
    const { key, lengthOf, measured } = this.settings;
    // Every callback runs before anything changes.
    const lengths = new Array<number>(items.length);
    for (let at = 0; at < items.length; at++) lengths[at] = lengthOf(items[at]);
    const moves = new Map<number, number>();
    if (end > start && items.length > 0) {
      const old = this.index.slice(start, end);
      const from = new Map<unknown, number>();
      const candidates = measured ? old.items.keys() : Array.from(this.rows.keys(), (at) => at - start);
      for (const at of candidates) if (at >= 0 && at < end - start) from.set(key(old.items[at]), at);
      items.forEach((item, to) => {
        const id = key(item);
        const at = from.get(id);
        if (at === undefined) return;
        from.delete(id);
        if (measured) lengths[to] = old.lengths[at];
        if (this.rows.has(start + at)) moves.set(start + at, start + to);
      });
    }
    const destination = (at: number): number | undefined =>
      at < start ? at : at >= end ? at + items.length - (end - start) : moves.get(at);
    const next = this.index.count === 0 ? place : this.follow(place, destination, start + items.length);

    this.index.replace(start, end, { items, lengths });
    const rows = this.rows;
    this.rows = new Map();
    for (const [at, row] of rows) {
      const to = destination(at);
      if (to === undefined) this.gone.push(row);
      else {
        this.rows.set(to, row);
        row.item.value = this.index.itemAt(to);
        row.index.value = to;
      }
    }
    return next;
  }

  /** If the row being read goes, the next that stays is held still instead. */
  private follow(place: Place, destination: (at: number) => number | undefined, after: number): Place {
    for (let at = place.index; at === place.index || this.rows.has(at); at++) {
      const index = destination(at);
      if (index !== undefined) return { index, inset: place.inset - (this.topOf(at) - this.topOf(place.index)) };
    }
    return place.index < after ? place : { index: after, inset: 0 };
  }

  /** Measures the row at a place again. If it has shrunk out of view, the same share of it is shown instead. */
  remeasure(place: Place): Place {
    if (!this.rows.has(place.index)) return place;
    const before = this.index.lengthAt(place.index);
    this.measure(place.index);
    const after = this.index.lengthAt(place.index);
    return place.inset >= after && place.inset < before ? { ...place, inset: (place.inset * after) / before } : place;
  }

  /** Makes and measures rows outwards from one until the view is covered. Measuring may move `offset`. */
  fill(from: number, offset: () => number, view: number): void {
    const { overscan } = this.settings;
    const { index } = this;
    const origin = limit(from, 0, index.count);
    const seen = new Set<number>();
    const walk = (start: number, step: 1 | -1, inView: (at: number) => boolean): void => {
      for (let at = index.seek(start, step); at >= 0 && inView(at); at = index.seek(at + step, step)) {
        if (!seen.has(at)) this.measure(at);
        seen.add(at);
      }
    };
    for (let known = -1; known !== seen.size;) {
      known = seen.size;
      walk(origin, 1, (at) => this.topOf(at) < offset() + view + overscan);
      walk(origin - 1, -1, (at) => this.topOf(at + 1) > offset() - overscan);
    }
  }

  /** Places the rows in view, and disposes of the others. Returns the former, in order. */
  show(offset: number, view: number): Row<T>[] {
    const { overscan, padding } = this.settings;
    const shown: Row<T>[] = [];
    this.rowWidth = this.content.width.value - padding.left - padding.right;
    for (const [at, row] of [...this.rows].sort(([a], [b]) => a - b)) {
      const top = this.topOf(at);
      if (top < offset + view + overscan && top + this.index.lengthAt(at) > offset - overscan) {
        shown.push(row);
        const { node } = row;
        const y = -top - (1 - node.pivot.value.y) * this.heightOf(at);
        const x = padding.left - node.pivot.value.x * (padding.left + padding.right);
        const position = node.anchoredPosition.value;
        if (position.x !== x || position.y !== y) node.anchoredPosition.value = { x, y };
      } else {
        this.rows.delete(at);
        this.gone.push(row);
      }
    }
    this.discard();
    showRows(this.content, shown, []);
    return shown;
  }

  discard(): void {
    for (const { node } of this.gone.splice(0)) {
      node.dispose();
      // With no parent to stretch across, a row that is still watched would be wrapped again at a width of 0.
      node.sizeDelta.value = { x: this.rowWidth, y: 0 };
    }
  }

  /** Disposes of every row. */
  clear(): void {
    for (const row of this.rows.values()) this.gone.push(row);
    this.rows.clear();
    this.discard();
  }

  private heightOf(index: number): number {
    return this.index.lengthAt(index) - this.settings.spacing;
  }

  /** Gives an item a node if it has none, and brings that and its recorded height into agreement. */
  private measure(index: number): void {
    const { measured, spacing, padding } = this.settings;
    const row = this.rows.get(index) ?? this.add(index);
    const { node } = row;
    const inset = padding.left + padding.right;
    if (node.sizeDelta.value.x !== -inset) node.sizeDelta.value = { x: -inset, y: node.sizeDelta.value.y };
    const wanted = measured ? wantedHeight(node, row.filled) : 0;
    row.filled ||= !measured || wanted > 0;
    if (wanted > 0 && wanted + spacing !== this.index.lengthAt(index)) this.index.setLength(index, wanted + spacing);
    const height = wanted > 0 ? wanted : this.heightOf(index);
    if (node.height.value !== height) node.height.value = height;
  }

  private add(index: number): Row<T> {
    const { create, subject } = this.settings;
    const row = createRow(create, this.index.itemAt(index), index, subject);
    const { node } = row;
    node.anchorMin.value = { x: 0, y: 1 };
    node.anchorMax.value = { x: 1, y: 1 };
    this.content.addChild(node);
    this.rows.set(index, row);
    return row;
  }
}
