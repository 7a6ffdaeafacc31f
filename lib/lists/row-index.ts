// A B-tree over a list's items and the lengths that they take up. Each operation walks one or two paths from the root.

import { limit } from "../values/geometry.js";

const WIDTH = 64;

interface Leaf<T> {
  readonly count: number;
  total: number;
  readonly items: readonly T[];
  readonly lengths: number[];
  readonly children?: undefined;
}

interface Branch<T> {
  readonly count: number;
  total: number;
  readonly children: readonly Part<T>[];
}

type Part<T> = Leaf<T> | Branch<T>;

/** Items, and the length of each. */
export interface Run<T> {
  readonly items: readonly T[];
  readonly lengths: readonly number[];
}

const NOTHING: Run<never> = { items: [], lengths: [] };

/** Cuts `count` things into even pieces of at most `WIDTH`. None makes no piece. */
function cut<P>(count: number, piece: (from: number, to: number) => P): P[] {
  const pieces = Math.ceil(count / WIDTH);
  const edge = (index: number): number => Math.floor((index * count) / pieces);
  return Array.from({ length: pieces }, (_, index) => piece(edge(index), edge(index + 1)));
}

/** Summed afresh after each change, so that rounding errors do not build up. */
function withTotal<P extends Part<unknown>>(part: P): P {
  let total = 0;
  if (part.children) for (const child of part.children) total += child.total;
  else for (const length of part.lengths) total += length;
  part.total = total;
  return part;
}

function leavesOf<T>({ items, lengths }: Run<T>): Part<T>[] {
  return cut(items.length, (from, to) =>
    withTotal({ count: to - from, total: 0, items: items.slice(from, to), lengths: lengths.slice(from, to) }),
  );
}

function branchesOf<T>(parts: readonly Part<T>[]): Part<T>[] {
  return cut(parts.length, (from, to) => {
    const children = parts.slice(from, to);
    return withTotal({ count: children.reduce((count, child) => count + child.count, 0), total: 0, children });
  });
}

/** The parts, of the same depth, that stand for `part` once `run` has replaced the items from `start` to `end`. */
function replace<T>(part: Part<T>, start: number, end: number, run: Run<T>): Part<T>[] {
  if (!part.children) {
    const spliced = <V>(old: readonly V[], added: readonly V[]): V[] =>
      old.slice(0, start).concat(added, old.slice(end));
    return leavesOf({ items: spliced(part.items, run.items), lengths: spliced(part.lengths, run.lengths) });
  }
  const parts: Part<T>[] = [];
  let pending: Run<T> | null = run;
  for (const child of part.children) {
    if (pending === null ? end <= 0 : start > child.count) parts.push(child);
    else {
      for (const each of replace(child, Math.max(start, 0), end, pending ?? NOTHING)) parts.push(each);
      pending = null;
    }
    start -= child.count;
    end -= child.count;
  }
  return branchesOf(parts);
}

function gather<T>(part: Part<T>, start: number, end: number, items: T[], lengths: number[]): void {
  if (!part.children) {
    for (let at = Math.max(start, 0); at < Math.min(end, part.count); at++) {
      items.push(part.items[at]);
      lengths.push(part.lengths[at]);
    }
    return;
  }
  for (const child of part.children) {
    if (start < child.count && end > 0) gather(child, start, end, items, lengths);
    start -= child.count;
    end -= child.count;
  }
}

/** The nearest index to `from` in the direction of `step` whose length is not 0, or -1. */
function seek(part: Part<unknown>, from: number, step: 1 | -1): number {
  if (part.total === 0 || (step === 1 ? from >= part.count : from < 0)) return -1;
  if (!part.children) {
    for (let at = limit(from, 0, part.count - 1); at >= 0 && at < part.count; at += step) {
      if (part.lengths[at] > 0) return at;
    }
    return -1;
  }
  let passed = 0;
  for (let at = 0; at < part.children.length; at++) {
    const child = part.children[step === 1 ? at : part.children.length - 1 - at];
    const first = step === 1 ? passed : part.count - passed - child.count;
    const found = seek(child, from - first, step);
    if (found >= 0) return first + found;
    passed += child.count;
  }
  return -1;
}

export class RowIndex<T> {
  private root: Part<T> = { count: 0, total: 0, items: [], lengths: [] };

  get count(): number {
    return this.root.count;
  }

  get total(): number {
    return this.root.total;
  }

  slice(start: number, end: number): Run<T> {
    const run = { items: [], lengths: [] };
    gather(this.root, start, end, run.items, run.lengths);
    return run;
  }

  replace(start: number, end: number, run: Run<T>): void {
    let parts = replace(this.root, start, end, run);
    while (parts.length > 1) parts = branchesOf(parts);
    let root = parts[0] ?? { count: 0, total: 0, items: [], lengths: [] };
    while (root.children?.length === 1) root = root.children[0];
    this.root = root;
  }

  itemAt(index: number): T {
    const { leaf, at } = this.locate(index);
    return leaf.items[at];
  }

  lengthAt(index: number): number {
    const { leaf, at } = this.locate(index);
    return leaf.lengths[at];
  }

  setLength(index: number, length: number): void {
    const path: Part<T>[] = [];
    const { leaf, at } = this.locate(index, path);
    leaf.lengths[at] = length;
    withTotal(leaf);
    path.reverse().forEach(withTotal);
  }

  /** The sum of the lengths before an index. */
  startOf(index: number): number {
    if (index >= this.count) return this.total;
    const { leaf, at, before } = this.locate(index);
    let start = before;
    for (let each = 0; each < at; each++) start += leaf.lengths[each];
    return start;
  }

  /** The item that covers an offset, or else the nearest. 0 when there is none. */
  indexAt(offset: number): number {
    let part = this.root;
    let index = 0;
    while (part.children) {
      const children: readonly Part<T>[] = part.children;
      let at = 0;
      for (; at < children.length - 1 && offset >= children[at].total; at++) {
        offset -= children[at].total;
        index += children[at].count;
      }
      part = children[at];
    }
    for (let at = 0; at < part.count - 1 && offset >= part.lengths[at]; at++, index++) offset -= part.lengths[at];
    return index;
  }

  /** The first item from an index on, going by `step`, that takes up any length. -1 when there is none. */
  seek(from: number, step: 1 | -1): number {
    return seek(this.root, from, step);
  }

  private locate(index: number, path?: Part<T>[]): { leaf: Leaf<T>; at: number; before: number } {
    let part = this.root;
    let before = 0;
    while (part.children) {
      path?.push(part);
      const children: readonly Part<T>[] = part.children;
      let at = 0;
      for (; index >= children[at].count; at++) {
        index -= children[at].count;
        before += children[at].total;
      }
      part = children[at];
    }
    return { leaf: part, at: index, before };
  }
}
