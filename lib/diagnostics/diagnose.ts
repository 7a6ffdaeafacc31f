import { Read } from "../engine/contracts.js";
import { findCycles, islandOf } from "../engine/cycles.js";
import type { LayoutNode } from "../engine/node.js";
import { driversOf } from "../engine/registry.js";
import { Flag, Slot } from "../engine/slots.js";
import { isolate, settle } from "../reactive/scheduler.js";
import { watchesOf } from "../reactive/watch.js";
import { componentsOf } from "../transform/attachment.js";
import { Controller } from "../layout/controller.js";
import { listNodes } from "../transform/list-nodes.js";
import { FIELDS } from "../transform/node-fields.js";
import { stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { AXES } from "../values/geometry.js";
import { nameOf, sourcesOf } from "./explain.js";

export interface Diagnostic {
  readonly code: "driver-conflict" | "layout-cycle" | "nothing-to-measure";
  readonly path: string;
  readonly message: string;
}

/** How many nodes of a long cycle are named. */
const NAMED = 8;

function fieldName(slot: number): string {
  const { name } = Object.values(FIELDS).findLast((field) => "slot" in field && field.slot <= slot)!;
  return slot === Slot.Rotation ? name : `${name}.${"xy"[slot & 1]}`;
}

/** A driver that only adjusts a value, as `clamped` does, is meant to sit on top of another. */
function conflictsOf(node: LayoutNode): string[] {
  const fields = new Map<string, string[]>();
  for (let slot = 0; slot < Slot.FieldCount && node.claims.length > 0; slot++) {
    const adjusters = node.claims.filter((claim) => claim.writable & (1 << slot)).map((claim) => claim.driver);
    const drivers = driversOf(node, slot);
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

function describeCycle(nodes: readonly LayoutNode[], paths: ReadonlyMap<LayoutNode, string>): string {
  const reader = (node: LayoutNode): boolean => node.claims.some(({ fitter }) => fitter && fitter.reads & Read.Ahead);
  const named = [...nodes.filter(reader), ...nodes.filter((node) => !reader(node))].slice(0, NAMED).map((node) => {
    const involved = componentsOf(node).filter(
      (each) => each.live && (each instanceof Controller || each.heightFromWidth),
    );
    return `"${paths.get(node) ?? node.describe().path}"${involved.length > 0 ? ` (${involved.map((each) => each.type).join(", ")})` : ""}`;
  });
  const more = nodes.length > NAMED ? ` and ${nodes.length - NAMED} more` : "";
  return `A size depends on itself, through ${named.join(", ")}${more}. Fix one of these sizes to break the cycle.`;
}

/** What is likely to be a mistake in a subtree: two drivers of one field, a cycle, or a fitter with nothing to measure. */
export function diagnose(root: RectTransform): Diagnostic[] {
  settle(stateOf(root));
  const paths = new Map(listNodes(root).map(({ node, path }) => [node.state, path]));
  const found: Diagnostic[] = [];
  isolate(() => {
    for (const [node, path] of paths) {
      const report = (code: Diagnostic["code"], message: string): void => void found.push({ code, path, message });
      for (const message of conflictsOf(node)) report("driver-conflict", message);
      for (const message of emptyFitsOf(node)) report("nothing-to-measure", message);
      if (watchesOf(node).some((watch) => watch.stale && watch.hub?.ready === false)) {
        report("layout-cycle", "It follows a signal that depends on its own layout, and the two never agree.");
      }
      if (node.flags & Flag.Feedback && (node === root.state || (node.flags & Flag.Member) === 0)) {
        let top = node;
        while (top.flags & Flag.Member) top = top.parent!;
        for (const cycle of findCycles(islandOf(top))) {
          const first = cycle.find((each) => paths.has(each));
          if (first)
            found.push({ code: "layout-cycle", path: paths.get(first)!, message: describeCycle(cycle, paths) });
        }
      }
    }
  });
  return found;
}
