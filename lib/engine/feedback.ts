import type { Axis } from "../values/geometry.js";
import { Read, type FitterPart } from "./contracts.js";
import { hasCycle, islandOf } from "./cycles.js";
import { parentSize } from "./fields.js";
import { MAX_DEPTH } from "./levels.js";
import type { LayoutNode } from "./node.js";
import { rewire, wiringVersion } from "./registry.js";
import { Flag, Slot } from "./slots.js";
import { sweep } from "./sweep.js";

// A width that follows a height runs against the order of the sweeps. Such a fitter works from an assumption, and its
// island is swept again until every assumption is true. Without a cycle that ends at the one right answer. With one,
// where it ends depends on where it starts, so it always starts from the same place.

const CYCLE_START = 100;
const CYCLE_ROUNDS = 16;

interface Reader {
  readonly node: LayoutNode;
  readonly fitter: FitterPart;
}

interface Survey {
  readonly readers: readonly Reader[];
  readonly cyclic: boolean;
}

/** They lapse together, so that none keeps a node that has left its island. */
let surveys: { readonly version: number; readonly byTop: WeakMap<LayoutNode, Survey> } | null = null;

/** The bit for each entry of `FitterPart.assumed`. */
const AHEAD: readonly number[] = [Read.OtherAxisX, Read.ParentX, Read.ParentX << 1];

function actual(node: LayoutNode, entry: number): number {
  return entry === 0 ? node.numbers[Slot.Size + 1] : parentSize(node, (entry - 1) as Axis);
}

/** A fitter's read of its own height (`entry` 0), or of its group's width (1) or height (2). */
export function readAhead(node: LayoutNode, fitter: FitterPart, entry: number): number {
  if ((fitter.reads & AHEAD[entry]) === 0) {
    fitter.reads |= AHEAD[entry];
    (fitter.assumed ??= [0, 0, 0.5])[entry] = actual(node, entry);
    node.touch(Flag.Feedback);
    rewire();
  }
  return fitter.assumed![entry];
}

function survey(top: LayoutNode): Survey {
  if (surveys?.version !== wiringVersion) surveys = { version: wiringVersion, byTop: new WeakMap() };
  const known = surveys.byTop.get(top);
  if (known !== undefined) return known;
  const island = islandOf(top);
  const readers: Reader[] = [];
  for (const node of island) {
    for (const { fitter } of node.claims) if (fitter && fitter.reads & Read.Ahead) readers.push({ node, fitter });
  }
  if (readers.length === 0) for (const node of island) node.flags &= ~Flag.Feedback;
  const fresh = { readers, cyclic: readers.length > 0 && hasCycle(island) };
  surveys.byTop.set(top, fresh);
  return fresh;
}

/** Sets every assumption to what `value` gives. Returns whether any changed. */
function assume(readers: readonly Reader[], value: typeof actual): boolean {
  let changed = false;
  for (const { node, fitter } of readers) {
    for (let entry = 0; entry < AHEAD.length; entry++) {
      if ((fitter.reads & AHEAD[entry]) === 0 || fitter.assumed![entry] === value(node, entry)) continue;
      fitter.assumed![entry] = value(node, entry);
      node.touch(Flag.Size);
      changed = true;
    }
  }
  return changed;
}

/** Finishes an island that has been swept once. */
export function resolveFeedback(top: LayoutNode): void {
  const { readers, cyclic } = survey(top);
  if (cyclic && assume(readers, () => CYCLE_START)) sweep(top, 1);
  let rounds = cyclic ? CYCLE_ROUNDS : MAX_DEPTH + readers.length;
  while (rounds-- > 0 && assume(readers, actual)) sweep(top, 1);
}
