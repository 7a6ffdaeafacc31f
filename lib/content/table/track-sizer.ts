// The track sizing algorithm of CSS Grid Layout Level 1, for the tracks that a table has. It stretches none.

import { fillTo } from "../../arranging/fill-level.js";
import type { TrackRule } from "./tracks.js";

/** What the cells that lie in the same tracks ask of them. */
export interface Demand {
  readonly from: number;
  readonly span: number;
  readonly min: number;
  /** CSS's min-content size. */
  readonly softMin: number;
  /** CSS's max-content size. */
  readonly preferred: number;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

function tracksOf({ from, span }: Demand): number[] {
  return Array.from({ length: span }, (_, i) => from + i);
}

/** Equal shares as far as each has room, and equal shares again of what is left when all are full. */
function shareEqually(extra: number, rooms: readonly number[]): number[] {
  const beyond = (extra - sum(rooms)) / rooms.length;
  if (beyond >= 0) return rooms.map((room) => room + beyond);
  return fillTo(extra, new Array<number>(rooms.length).fill(0), rooms);
}

/** Sizes the tracks of one axis. */
export class TrackSizer {
  /** The least size of each track. */
  readonly bases: number[];
  /** The size that it grows to, given room. Infinite until a cell says otherwise. */
  private readonly limits: number[];
  private readonly rules: readonly TrackRule[];
  private readonly gap: number;
  /** The demands that cross a flexible track. */
  private readonly flexing: Demand[] = [];

  /** `least` is the size under which no cell may be pressed. */
  constructor(rules: readonly TrackRule[], demands: Iterable<Demand>, gap: number, least: "min" | "softMin") {
    this.rules = rules;
    this.gap = gap;
    this.bases = rules.map((rule) => rule.least ?? 0);
    this.limits = rules.map((rule) => rule.least ?? Infinity);

    const bySpan = new Map<number, Demand[]>();
    for (const demand of demands) {
      if (tracksOf(demand).some((track) => rules[track].flex > 0)) this.flexing.push(demand);
      else if (bySpan.has(demand.span)) bySpan.get(demand.span)!.push(demand);
      else bySpan.set(demand.span, [demand]);
    }
    for (const span of [...bySpan.keys()].sort((a, b) => a - b)) this.growAutoTracks(bySpan.get(span)!, least);
    this.growFlexibleTracks(least);
    this.limits = this.limits.map((most, i) => (most === Infinity || rules[i].flex > 0 ? this.bases[i] : most));
  }

  /** The room that tracks of these sizes take, with the gaps between them. */
  lengthOf(sizes: readonly number[]): number {
    return sum(sizes) + this.gap * Math.max(sizes.length - 1, 0);
  }

  /** The sizes at which every cell has what it prefers. */
  preferredSizes(): number[] {
    const { bases, limits, rules } = this;
    let fr = 0;
    rules.forEach(({ flex }, i) => flex > 0 && (fr = Math.max(fr, bases[i] / Math.max(flex, 1))));
    for (const demand of this.flexing) fr = Math.max(fr, this.frIn(demand.preferred, tracksOf(demand), limits));
    return this.flexed(limits, fr);
  }

  sizesIn(room: number): number[] {
    const { bases, limits } = this;
    const rooms = limits.map((most, i) => most - bases[i]);
    const free = Math.max(room - this.lengthOf(bases), 0);
    const sizes = free >= sum(rooms) ? limits : shareEqually(free, rooms).map((more, i) => bases[i] + more);
    return this.flexed(sizes, this.frIn(room, [...sizes.keys()], sizes));
  }

  private flexed(sizes: readonly number[], fr: number): number[] {
    return sizes.map((size, i) => Math.max(size, this.rules[i].flex * fr));
  }

  /** The size of `1fr` at which tracks fill some room. One that is already larger than its share keeps its size. */
  private frIn(room: number, tracks: readonly number[], sizes: readonly number[]): number {
    const { rules } = this;
    const perFr = (track: number): number => sizes[track] / rules[track].flex;
    const flexible = tracks.filter((track) => rules[track].flex > 0).sort((a, b) => perFr(b) - perFr(a));
    let left = room - this.lengthOf(tracks.map((track) => (rules[track].flex > 0 ? 0 : sizes[track])));
    let flex = sum(flexible.map((track) => rules[track].flex));
    for (const track of flexible) {
      const fr = left / Math.max(flex, 1);
      if (fr >= perFr(track)) return fr;
      left -= sizes[track];
      flex -= rules[track].flex;
    }
    return 0;
  }

  /** For demands of one span: first the tracks' bases, then their limits. */
  private growAutoTracks(demands: readonly Demand[], least: "min" | "softMin"): void {
    const { bases, limits, rules } = this;
    const isAuto = (track: number): boolean => rules[track].least === null;
    const upTo = (roomOf: (track: number) => number) => (extra: number, tracks: number[]) =>
      shareEqually(extra, tracks.map(roomOf));

    const headroom = upTo((track) => limits[track] - bases[track]);
    const grown = this.plan(
      demands,
      (demand) => demand[least],
      (track) => bases[track],
      isAuto,
      headroom,
    );
    for (const [track, size] of grown) limits[track] = Math.max(limits[track], (bases[track] = size));

    const unlimited = new Set([...grown.keys()].filter((track) => limits[track] === Infinity));
    const limitOf = (track: number): number => (limits[track] === Infinity ? bases[track] : limits[track]);
    const unlimitedFirst = upTo((track) => (unlimited.has(track) ? Infinity : 0));
    for (const key of ["softMin", "preferred"] as const) {
      const planned = this.plan(demands, (demand) => demand[key], limitOf, isAuto, unlimitedFirst);
      for (const [track, size] of planned) limits[track] = size;
    }
  }

  private growFlexibleTracks(least: "min" | "softMin"): void {
    const { bases, rules } = this;
    const byFlex = (extra: number, tracks: number[]): number[] => {
      const flex = sum(tracks.map((track) => rules[track].flex));
      return tracks.map((track) => (extra * rules[track].flex) / flex);
    };
    const grown = this.plan(
      this.flexing,
      // In CSS, content that spans several tracks sets no minimum for a flexible one.
      (demand) => (demand.span > 1 ? demand.min : demand[least]),
      (track) => bases[track],
      (track) => rules[track].flex > 0 && rules[track].least === null,
      byFlex,
    );
    for (const [track, size] of grown) bases[track] = size;
  }

  /** The new size of each track that grows: the most that any one demand makes of it, so that order does not matter. */
  private plan(
    demands: readonly Demand[],
    wantOf: (demand: Demand) => number,
    sizeOf: (track: number) => number,
    grows: (track: number) => boolean,
    share: (extra: number, tracks: number[]) => number[],
  ): Map<number, number> {
    const planned = new Map<number, number>();
    for (const demand of demands) {
      const spanned = tracksOf(demand);
      const tracks = spanned.filter(grows);
      if (tracks.length === 0) continue;
      const shares = share(Math.max(wantOf(demand) - this.lengthOf(spanned.map(sizeOf)), 0), tracks);
      tracks.forEach((track, i) => planned.set(track, Math.max(planned.get(track) ?? 0, sizeOf(track) + shares[i])));
    }
    return planned;
  }
}
