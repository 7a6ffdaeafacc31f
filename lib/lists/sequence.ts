// An immutable B-tree. Each operation walks one or two paths from the root, and an edit shares the rest.

import { limit } from "../values/geometry.js";

/** The most parts in a branch, and the most lengths in a leaf: a search adds them up one by one. */
const WIDTH = 64;
/** Other values are found by index. Long leaves of them are copied three times as fast. */
const LONG_LEAF = 1024;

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

/** Cuts things into even pieces of at most `width`. None makes no piece. */
function cut<V, P>(all: readonly V[], width: number, piece: (some: V[]) => P): P[] {
  const pieces = new Array<P>(Math.ceil(all.length / width));
  for (let at = 0, from = 0; at < pieces.length; at++) {
    pieces[at] = piece(all.slice(from, (from = Math.floor(((at + 1) * all.length) / pieces.length))));
  }
  return pieces;
}

/** Summed afresh at each change, so that rounding errors do not build up. */
function branchOf<V>(children: readonly Part<V>[]): Branch<V> {
  let count = 0;
  let total = 0;
  for (let at = 0; at < children.length; at++) {
    count += children[at].count;
    total += children[at].total;
  }
  return { count, total, values: null, children };
}

function branchesOf<V>(parts: readonly Part<V>[]): Part<V>[] {
  return cut(parts, WIDTH, branchOf);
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

function leafOfLengths(values: readonly number[], count: number): Leaf<number> {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return { count, total: values.length === 1 ? total * count : total, values, children: null };
}

/** A copy of one path. Null if that ends in a leaf that repeats its length, which has to be split. */
function withLength(part: Part<number>, index: number, length: number): Part<number> | null {
  if (part.children === null) {
    return part.values.length < part.count ? null : leafOfLengths(part.values.with(index, length), part.count);
  }
  let at = 0;
  while (index >= part.children[at].count) index -= part.children[at++].count;
  const child = withLength(part.children[at], index, length);
  return child && branchOf(part.children.with(at, child));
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
    const leaves = cut(values, this.leafWidth, (some) => this.leaf(some, some.length));
    return this.withLeaves(start, end, leaves);
  }

  /** The same, with one value `count` times. */
  repeat(start: number, end: number, value: V, count: number): this {
    return this.withLeaves(start, end, [this.leaf([value], count)]);
  }

  protected get leafWidth(): number {
    return LONG_LEAF;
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
    if (last?.children !== null || part.children !== null || last.count + part.count > this.leafWidth) parts.push(part);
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
    let part = this.root;
    let start = 0;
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
    let part = this.root;
    let index = 0;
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

  /** With another length at an index. */
  with(index: number, length: number): this {
    const root = withLength(this.root, index, length);
    if (root !== null) return this.withRoot(root);
    // Its neighbours are likely to be next.
    const start = index - (index % WIDTH);
    const lengths = this.slice(start, start + WIDTH).with(index - start, length);
    return this.replace(start, start + lengths.length, lengths);
  }

  protected override get leafWidth(): number {
    return WIDTH;
  }

  protected override leaf(values: readonly number[], count: number): Leaf<number> {
    return leafOfLengths(values, count);
  }
}
