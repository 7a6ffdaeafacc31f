import { type Anchors, type Group, type Spec, type Target, spec, subtree } from "./scene.js";

/** A whole number from `low` to `high`. Whole, so that long sums stay exact in the peers' 32-bit floats. */
export type Random = (low: number, high: number) => number;

/** The Lehmer generator of Park and Miller. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return (low, high) => {
    state = (state * 48271) % 0x7fffffff;
    return low + (state % (high - low + 1));
  };
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: Math.max(1, Math.round(count)) }, (_, index) => make(index));
}

export function group(kind: Group["kind"], more?: Partial<Group>): Group {
  return { kind, padding: 2, gap: 2, cell: undefined, fitsMembers: false, ...more };
}

/** Anchors at one point of the parent, or along a span of its width when `right` is given. */
export function at(left: number, top: number, x = 0, y = 0, right = left): Anchors {
  return { left, right, top, x, y };
}

/** A root as tall as its content. */
export function page(width: number, layout: Group, children: Spec[]): Spec {
  return spec({ anchors: at(0, 0), width, group: layout }, children);
}

/** An icon, a label that takes the room left, and a button. */
export function listRow(random: Random): Spec {
  return spec({ group: group("row") }, [
    spec({ width: random(16, 32), height: random(24, 32) }),
    spec({ grows: true, height: random(12, 20) }),
    spec({ width: random(40, 80), height: 20 }),
  ]);
}

/** An avatar beside a name and text that wraps. */
export function message(random: Random): Spec {
  return spec({ group: group("row") }, [
    spec({ width: 32, height: 32 }),
    spec({ grows: true, group: group("stack") }, [spec({ height: 14 }), spec({ length: random(40, 1600) })]),
  ]);
}

/** A grid cell with a badge anchored in it. */
export function gridCell(random: Random, side: number): Spec {
  return spec({ width: side, height: side }, [spec({ anchors: at(0.5, 0.5, 2, 2), width: random(8, 16), height: 12 })]);
}

export function marker(random: Random): Spec {
  const anchors = at(random(0, 4) / 4, random(0, 4) / 4, random(-20, 20), random(-20, 20));
  return spec({ anchors, width: random(8, 40), height: random(8, 40) });
}

/** The given field of every leaf that sets it. */
export function leafTargets(root: Spec, field: "width" | "length"): Target[] {
  return subtree(root)
    .filter((node) => node.children.length === 0 && node[field] !== undefined)
    .map((node) => ({ node, field }));
}
