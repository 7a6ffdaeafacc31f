// An immutable B-tree. Each operation walks one or two paths from the root, and an edit shares the rest.

import { limit } from "../values/geometry.js";

const WIDTH = 64;

/** A leaf with one value holds it `count` times, so that rows which have never been seen cost nothing. */
interface Leaf<V> {
  readonly count: number;
  readonly total: number;
  readonly values: readonly V[];
  readonly children: null;
}

interface Branch<V> {
  readonly count: number;
  readonly total: number;
  readonly values: null;
  readonly children: readonly Part<V>[];
}

type Part<V> = Leaf<V> | Branch<V>;

const EMPTY: Leaf<never> = { count: 0, total: 0, values: [], children: null };

const valueIn = <V>({ values }: Leaf<V>, at: number): V => values[values.length === 1 ? 0 : at];

function valuesIn<V>({ values }: Leaf<V>, from: number, to: number): V[] {
  return values.length === 1 ? new Array<V>(to - from).fill(values[0]) : values.slice(from, to);
}

/** Cuts `count` things into even pieces of at most `WIDTH`. None makes no piece. */
function cut<P>(count: number, piece: (from: number, to: number) => P): P[] {
  const pieces = new Array<P>(Math.ceil(count / WIDTH));
  const edge = (index: number): number => Math.floor((index * count) / pieces.length);
  for (let at = 0; at < pieces.length; at++) pieces[at] = piece(edge(at), edge(at + 1));
  return pieces;
}

/** Summed afresh at each change, so that rounding errors do not build up. */
function branchOf<V>(children: readonly Part<V>[]): Branch<V> {
  let [count, total] = [0, 0];
  for (const child of children) {
    count += child.count;
    total += child.total;
  }
  return { count, total, values: null, children };
}

function branchesOf<V>(parts: readonly Part<V>[]): Part<V>[] {
  return cut(parts.length, (from, to) => branchOf(parts.slice(from, to)));
}

function gather<V>(part: Part<V>, start: number, end: number, into: V[]): V[] {
  if (part.children === null) {
    for (let at = Math.max(start, 0); at < Math.min(end, part.count); at++) into.push(valueIn(part, at));
    return into;
  }
  for (const child of part.children) {
    if (start < child.count && end > 0) gather(child, start, end, into);
    start -= child.count;
    end -= child.count;
  }
  return into;
}

function seek(part: Part<number>, from: number, step: 1 | -1): number {
  if (part.total === 0 || (step === 1 ? from >= part.count : from < 0)) return -1;
  if (part.children === null) {
    for (let at = limit(from, 0, part.count - 1); at >= 0 && at < part.count; at += step) {
      if (valueIn(part, at) > 0) return at;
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

/** An array whose edits take logarithmic time, and return a new one. */
export class Sequence<V> {
  protected readonly root: Part<V>;

  constructor(root: Part<V> = EMPTY) {
    this.root = root;
  }

  get count(): number {
    return this.root.count;
  }

  at(index: number): V {
    let part = this.root;
    while (part.children !== null) {
      const children: readonly Part<V>[] = part.children;
      let at = 0;
      while (index >= children[at].count) index -= children[at++].count;
      part = children[at];
    }
    return valueIn(part, index);
  }

  slice(start: number, end: number): V[] {
    return gather(this.root, start, end, []);
  }

  /** With `values` in place of those from `start` to `end`. */
  replace(start: number, end: number, values: readonly V[]): this {
    const leaves = cut(values.length, (from, to) => this.leaf(values.slice(from, to), to - from));
    return this.withLeaves(start, end, leaves);
  }

  /** The same, with one value `count` times. */
  repeat(start: number, end: number, value: V, count: number): this {
    return this.withLeaves(start, end, [this.leaf([value], count)]);
  }

  protected leaf(values: readonly V[], count: number): Leaf<V> {
    return { count, total: 0, values, children: null };
  }

  protected withRoot(root: Part<V>): this {
    return new (this.constructor as new (root: Part<V>) => this)(root);
  }

  private withLeaves(start: number, end: number, leaves: readonly Leaf<V>[]): this {
    let parts = this.spliced(this.root, start, end, leaves);
    while (parts.length > 1) parts = branchesOf(parts);
    let root = parts[0] ?? EMPTY;
    while (root.children?.length === 1) root = root.children[0];
    return this.withRoot(root);
  }

  /** The parts, of the same depth, that stand for `part` once `leaves` have replaced its values from `start` to `end`. */
  private spliced(part: Part<V>, start: number, end: number, leaves: readonly Leaf<V>[]): Part<V>[] {
    const parts: Part<V>[] = [];
    if (part.children === null) {
      const piece = (from: number, to: number): Leaf<V> =>
        this.leaf(part.values.length === 1 ? part.values : part.values.slice(from, to), to - from);
      this.push(parts, piece(0, start));
      for (const leaf of leaves) this.push(parts, leaf);
      if (end < part.count) this.push(parts, piece(end, part.count));
      return parts;
    }
    let pending: readonly Leaf<V>[] | null = leaves;
    for (const child of part.children) {
      if (pending === null ? end <= 0 : start > child.count) this.push(parts, child);
      else {
        for (const each of this.spliced(child, Math.max(start, 0), end, pending ?? [])) this.push(parts, each);
        pending = null;
      }
      start -= child.count;
      end -= child.count;
    }
    return branchesOf(parts);
  }

  /** Joins small leaves, or single edits would leave a leaf for each value. */
  private push(parts: Part<V>[], part: Part<V>): void {
    if (part.count === 0) return;
    const last = parts.at(-1);
    if (last?.children !== null || part.children !== null || last.count + part.count > WIDTH) parts.push(part);
    else {
      const values = valuesIn(last, 0, last.count).concat(valuesIn(part, 0, part.count));
      parts[parts.length - 1] = this.leaf(values, values.length);
    }
  }
}

/** A sequence of lengths, laid end to end. */
export class Lengths extends Sequence<number> {
  get total(): number {
    return this.root.total;
  }

  /** The sum of those before an index. */
  startOf(index: number): number {
    if (index >= this.count) return this.total;
    let [part, start] = [this.root, 0];
    while (part.children !== null) {
      const children: readonly Part<number>[] = part.children;
      let at = 0;
      for (; index >= children[at].count; at++) {
        index -= children[at].count;
        start += children[at].total;
      }
      part = children[at];
    }
    if (part.values.length === 1) return start + index * part.values[0];
    for (let at = 0; at < index; at++) start += part.values[at];
    return start;
  }

  /** The one that covers an offset, or else the nearest. 0 when there is none. */
  indexAt(offset: number): number {
    let [part, index] = [this.root, 0];
    while (part.children !== null) {
      const children: readonly Part<number>[] = part.children;
      let at = 0;
      for (; at < children.length - 1 && offset >= children[at].total; at++) {
        offset -= children[at].total;
        index += children[at].count;
      }
      part = children[at];
    }
    const { values, count } = part;
    if (values.length === 1) return index + limit(Math.floor(offset / values[0]) || 0, 0, count - 1);
    for (let at = 0; at < count - 1 && offset >= values[at]; at++, index++) offset -= values[at];
    return index;
  }

  /** The first from an index on, going by `step`, that is not 0. -1 when there is none. */
  seek(from: number, step: 1 | -1): number {
    return seek(this.root, from, step);
  }

  protected override leaf(values: readonly number[], count: number): Leaf<number> {
    let total = 0;
    for (const value of values) total += value;
    return { count, total: values.length === 1 ? total * count : total, values, children: null };
  }
}
