import { limit } from "../index.js";

/** Both ends are included. */
export type Range = readonly [from: number, to: number];

/** A share of the way along a range, on a logarithmic scale: ten units matter more on a phone than on a television. */
export function lengthAt([min, max]: Range, share: number): number {
  return limit(Math.round((min + 1) * ((max + 1) / (min + 1)) ** share - 1), min, max);
}

/**
 * The parts of a range over which something fails, to the nearest whole unit. It tries about `samples` lengths and
 * closes in on each change between two of them, so a band that lies between two samples is missed, unless it holds
 * one of `failing`, which are known to fail.
 */
export function failingRanges(
  fails: (length: number) => boolean,
  range: Range,
  samples: number,
  failing: readonly number[] = [],
): Range[] {
  const spread = Array.from({ length: samples }, (_, i) => lengthAt(range, i / samples));
  const lengths = [...new Set([...range, ...spread, ...failing])].sort((a, b) => a - b);
  const results = lengths.map((length) => failing.includes(length) || fails(length));
  const edge = (inside: number, outside: number | undefined): number => {
    if (outside === undefined) return inside;
    const middle = Math.round((inside + outside) / 2);
    if (middle <= Math.min(inside, outside) || middle >= Math.max(inside, outside)) return inside;
    return fails(middle) ? edge(middle, outside) : edge(inside, middle);
  };

  const ranges: Range[] = [];
  for (let first = results.indexOf(true), last; first >= 0; first = results.indexOf(true, last + 1)) {
    for (last = first; results[last + 1];) last++;
    ranges.push([edge(lengths[first], lengths[first - 1]), edge(lengths[last], lengths[last + 1])]);
  }
  return ranges;
}

/** As in "widths 320 to 499 and 640", or "every width". */
export function describeRanges(noun: string, ranges: readonly Range[], [min, max]: Range): string {
  const [[from, to]] = ranges;
  if (from === min && to === max && min < max) return `every ${noun}`;
  const spans = ranges.map(([from, to]) => (from === to ? `${from}` : `${from} to ${to}`));
  return `${noun}${ranges.length === 1 && from === to ? "" : "s"} ${new Intl.ListFormat("en-GB").format(spans)}`;
}
