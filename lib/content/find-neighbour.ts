import { RectTransform } from "../transform/rect-transform.js";
import type { Rect } from "../values/geometry.js";
import { check, refusal, show, type Subject } from "../values/options.js";

const DIRECTION = { kind: "enum", values: ["left", "right", "up", "down"], default: "down" } as const;
const SUBJECT: Subject = { describe: () => ({ label: "findNeighbour" }) };

export type NeighbourDirection = (typeof DIRECTION.values)[number];

/** Neighbours reach a shared edge by different sums. */
const SLACK = 1e-6;

/** How much further a step aside counts than a step ahead. */
const ASIDE_WEIGHT = 2;

/** A rectangle as the traveller sees it: from `near` to `far` ahead, and from `low` to `high` across. */
interface Facing {
  readonly near: number;
  readonly far: number;
  readonly low: number;
  readonly high: number;
}

function facing({ x, y, width, height }: Rect, direction: NeighbourDirection): Facing {
  const [start, length, low, breadth] = isSideways(direction) ? [x, width, y, height] : [y, height, x, width];
  const near = direction === "right" || direction === "down" ? start : -start - length;
  return { near, far: near + length, low, high: low + breadth };
}

function isSideways(direction: NeighbourDirection): boolean {
  return direction === "left" || direction === "right";
}

/** What a step costs, the weightiest part first, or null if it does not lead that way. */
function costOf(from: Facing, to: Facing, direction: NeighbourDirection): number[] | null {
  const ahead = to.near - from.far;
  const aside = Math.max(to.low - from.high, from.low - to.high);
  const offCentre = Math.abs(to.low + to.high - from.low - from.high) / 2;
  const inLine = aside < -SLACK || offCentre < SLACK;
  const leadsOn = to.far > from.far + SLACK && (inLine ? to.near > from.near + SLACK : ahead > -SLACK);
  if (!leadsOn) return null;
  // Screens are read in rows: a step sideways keeps to its row, and a step down takes the next row wherever it lies.
  const leavesRow = isSideways(direction) && !inLine ? 1 : 0;
  return [leavesRow, ahead + ASIDE_WEIGHT * Math.max(aside, 0), offCentre];
}

function isCheaper(cost: readonly number[], best: readonly number[]): boolean {
  const decisive = cost.findIndex((part, i) => Math.abs(part - best[i]) > SLACK);
  return decisive >= 0 && cost[decisive] < best[decisive];
}

function checkNode(value: unknown, field: string): void {
  if (value instanceof RectTransform) return;
  throw refusal(SUBJECT, "invalid-value", field, `${field} must be a RectTransform, not ${show(value)}.`);
}

/** The next of the active `candidates` in a direction on the screen, or null. Of equals, the first is taken. */
export function findNeighbour<T extends RectTransform>(
  node: RectTransform,
  direction: NeighbourDirection,
  candidates: Iterable<T>,
): T | null {
  checkNode(node, "node");
  check(DIRECTION, direction, SUBJECT, "direction");
  if (typeof candidates?.[Symbol.iterator] !== "function") {
    throw refusal(
      SUBJECT,
      "invalid-value",
      "candidates",
      `candidates must be a list of nodes, not ${show(candidates)}.`,
    );
  }
  const from = facing(node.screenRect.value, direction);
  let neighbour: T | null = null;
  let best: readonly number[] = [Infinity];
  for (const candidate of candidates) {
    checkNode(candidate, "candidate");
    if (!candidate.activeInHierarchy.value) continue;
    const cost = costOf(from, facing(candidate.screenRect.value, direction), direction);
    if (cost !== null && isCheaper(cost, best)) [neighbour, best] = [candidate, cost];
  }
  return neighbour;
}
