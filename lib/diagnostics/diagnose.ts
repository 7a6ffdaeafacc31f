import { Precedence, Read } from "../engine/contracts.js";
import type { LayoutNode } from "../engine/node.js";
import { pathOf } from "../engine/paths.js";
import { driversOf, precedenceOf } from "../engine/registry.js";
import { Flag, Slot } from "../engine/slots.js";
import { isolate } from "../reactive/batching.js";
import { catchUp, settle, WORLD } from "../reactive/settle.js";
import { stateOf } from "../transform/handles.js";
import { FIELDS } from "../transform/node-fields.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { AXES } from "../values/geometry.js";
import { nameOf, sourcesOf } from "./explain.js";
import { layoutCycles, type Report } from "./layout-cycles.js";

export interface Diagnostic extends Report {
  readonly code: "driver-conflict" | "layout-cycle" | "nothing-to-measure";
  readonly path: string;
}

function fieldName(slot: number): string {
  const { name } = Object.values(FIELDS).findLast((field) => field.slot <= slot)!;
  return slot === Slot.Active ? "active" : slot === Slot.Rotation ? name : `${name}.${"xy"[slot & 1]}`;
}

/** A driver that only adjusts a value, as `clamped` does, is meant to sit on top of another, and a fallback to lose. */
function conflictsOf(node: LayoutNode): string[] {
  const fields = new Map<string, string[]>();
  for (let slot = 0; slot < Slot.FieldCount && node.claims.length > 0; slot++) {
    const adjusters = node.claims.filter((claim) => claim.writable & (1 << slot)).map((claim) => claim.driver);
    const fallbacks = node.claims.filter((claim) => precedenceOf(claim) < Precedence.Group).map(({ driver }) => driver);
    const drivers = driversOf(node, slot).filter((driver) => !fallbacks.includes(driver));
    if (adjusters.includes(drivers[0])) drivers.shift();
    if (drivers.length < 2) continue;
    const [winner, ...losers] = drivers.map((driver) => nameOf(driver, node));
    const contest = `${[winner, ...losers].join(" and ")}, and ${winner} wins`;
    fields.set(contest, [...(fields.get(contest) ?? []), fieldName(slot)]);
  }
  return [...fields].map(([contest, names]) => `${names.join(", ")}: driven by ${contest}. Turn one off there.`);
}

function emptyFitsOf(node: LayoutNode): string[] {
  return node.claims.flatMap(({ fitter }) => {
    const empty = AXES.filter(
      (axis) =>
        fitter &&
        fitter.reads & (Read.MeasureX << axis) &&
        Object.values(sourcesOf(node, axis)).every((source) => !source),
    );
    if (empty.length === 0) return [];
    const sizes = empty.map((axis) => ["width", "height"][axis]).join(" or ");
    return `${fitter!.type} has no ${sizes} to measure. Add a LayoutElement, or a layout group to measure the children.`;
  });
}

function shownUnder(node: LayoutNode, nodes: LayoutNode[]): LayoutNode[] {
  nodes.push(node);
  for (let child = node.first; child !== null; child = child.next)
    if (child.flags & Flag.Active) shownUnder(child, nodes);
  return nodes;
}

/** What is likely to be a mistake in a node and its active descendants: two drivers of one field, a cycle, or a fitter with nothing to measure. */
export function diagnose(root: RectTransform): Diagnostic[] {
  return isolate(() => {
    catchUp(stateOf(root));
    const nodes = shownUnder(stateOf(root), []);
    for (const node of nodes) settle(node, WORLD);
    const cycles = layoutCycles(nodes);
    const found: Diagnostic[] = [];
    const report = (node: LayoutNode, code: Diagnostic["code"], messages: readonly string[]): void => {
      for (const message of messages) found.push({ code, path: pathOf(node), message });
    };
    for (const node of nodes) {
      if (node.claims.length > 0) report(node, "driver-conflict", conflictsOf(node));
      if (node.claims.length > 0) report(node, "nothing-to-measure", emptyFitsOf(node));
      for (const cycle of cycles.get(node) ?? []) found.push({ code: "layout-cycle", path: pathOf(node), ...cycle });
    }
    return found;
  });
}
