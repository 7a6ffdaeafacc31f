import { Read } from "../engine/contracts.js";
import { findCycles, listNeeds, Stage, type Cycle, type Needs } from "../engine/cycles.js";
import { fieldOf } from "../engine/fields.js";
import type { LayoutNode } from "../engine/node.js";
import { pathOf } from "../engine/paths.js";
import { Flag, Slot } from "../engine/slots.js";
import { rootOf, walk } from "../engine/tree.js";
import { Controller } from "../layout/controller.js";
import { Affects } from "../reactive/doubts.js";
import { inputsOf, type Input } from "../reactive/input.js";
import { Output } from "../reactive/output.js";
import { MAX_TURNS } from "../reactive/scheduler.js";
import { Need } from "../reactive/settle.js";
import { sourcesOf } from "../reactive/signals-core.js";
import { partsOf } from "../transform/handles.js";
import { AXES, type Axis } from "../values/geometry.js";

// Cycles in the engine's own numbers, and those that the application's signals close. Feedback through a signal can
// agree at more than one size, and then the layout depends on its history, so it is reported even when it settles.

export interface Report {
  readonly message: string;
  /** Set on feedback through signals that has come to rest. It may be harmless, or may depend on history. */
  readonly settles?: true;
}

/** How many nodes of a long cycle are named. */
const NAMED = 8;

/** The layout that an input reads, through any depth of computeds. */
function layoutReadBy(input: Input): Output<unknown>[] {
  const sources = new Set<object>(sourcesOf(input));
  for (const source of sources) for (const each of sourcesOf(source)) sources.add(each);
  return [...sources].filter((each): each is Output<unknown> => each instanceof Output && each.kind.need > Need.Inputs);
}

/** The numbers of its node that an output is worked out from. */
function stagesOf({ kind: { name, need, fields }, node }: Output<unknown>): number[] {
  if (need >= Need.MeasureX) return [Stage.Measure + need - Need.MeasureX];
  if (need === Need.Width || name === "height") return [Stage.Size + +(name === "height")];
  const sizes = AXES.map((axis) => Stage.Size + axis);
  const positions = AXES.map((axis) => Stage.Position + axis);
  if (fields === undefined) return need === Need.Size ? sizes : [...sizes, ...positions];
  const driven = fields & node!.driven;
  return AXES.flatMap((axis) => [
    ...(driven & (1 << (Slot.SizeDelta + axis)) ? [sizes[axis]] : []),
    ...(driven & (1 << (Slot.Position + axis)) ? [positions[axis]] : []),
  ]);
}

/** The same, of those that an input sets on an axis. */
function stagesSetBy({ affects, field, node }: Input, axis: Axis): number[] {
  if ((affects & ~Affects.Turn) === Affects.Position || field === "pivot")
    return field === "anchoredPosition" ? [Stage.Position] : [];
  if (!(affects & (Affects.X << axis))) return [];
  if (field === "sizeDelta" || field === "width" || field === "height" || field?.startsWith("anchorM"))
    return [Stage.Size];
  return [Stage.Measure, ...(node.arrangement ? [Stage.Totals] : []), ...(node.claims.length > 0 ? [Stage.Size] : [])];
}

function needsOf(reads: ReadonlyMap<Input, Output<unknown>[]>, node: LayoutNode, axis: Axis, needs: Needs): void {
  const { parent, flags } = node;
  listNeeds(node, axis, needs);
  const isStretched = fieldOf(node, Slot.AnchorMin + axis) !== fieldOf(node, Slot.AnchorMax + axis);
  const isFitted = node.claims.some(
    ({ properties, writable }) => properties & ~writable & (1 << (Slot.SizeDelta + axis)),
  );
  if (parent !== null && isStretched && !isFitted) needs(Stage.Size + axis, parent, Stage.Size + axis);
  if (flags & Flag.Member)
    for (const stage of [Stage.Size, Stage.Totals]) needs(Stage.Position + axis, parent!, stage + axis);
  for (const input of inputsOf(node)) {
    for (const output of reads.get(input) ?? []) {
      for (const set of stagesSetBy(input, axis))
        for (const read of stagesOf(output)) needs(set + axis, output.node!, read);
    }
  }
}

function directionOf(axes: readonly Axis[]): string {
  return axes.map((axis) => ["horizontal", "vertical"][axis]).join(" and ") + (axes.length > 1 ? " axes" : " axis");
}

function describe({ nodes, axes }: Cycle, closes: (node: LayoutNode) => boolean): string {
  const named = [...nodes.filter(closes), ...nodes.filter((node) => !closes(node))].slice(0, NAMED).map((node) => {
    const involved = partsOf(node).filter(
      (part) =>
        part.enabled && (part.component instanceof Controller || part.heightFromWidth || part.followers.length > 0),
    );
    return `"${pathOf(node)}"${involved.length > 0 ? ` (${involved.map((part) => part.type).join(", ")})` : ""}`;
  });
  const more = nodes.length > NAMED ? ` and ${nodes.length - NAMED} more` : "";
  const through = `${named.join(", ")}${more}`;
  return `A size depends on itself on the ${directionOf(axes)}, through ${through}. Fix one of these sizes to break the cycle.`;
}

/** A message for each cycle that runs through some settled nodes, under the first of them that is on it. */
export function layoutCycles(nodes: readonly LayoutNode[]): Map<LayoutNode, Report[]> {
  const messages = new Map<LayoutNode, Report[]>();
  const report = (node: LayoutNode, message: string, more?: Pick<Report, "settles">): unknown =>
    messages.set(node, [...(messages.get(node) ?? []), { message, ...more }]);
  const reads = new Map<Input, Output<unknown>[]>();
  const all: LayoutNode[] = [];
  const roots = new Set([rootOf(nodes[0])]);
  for (const root of roots) {
    walk(root, (node) => {
      all.push(node);
      for (const input of inputsOf(node)) {
        const outputs = input.writes === null ? layoutReadBy(input) : [];
        if (outputs.length > 0) reads.set(input, outputs);
        for (const output of outputs) roots.add(rootOf(output.node!));
      }
    });
  }

  const closes = (node: LayoutNode): boolean =>
    inputsOf(node).some((input) => reads.has(input)) ||
    node.claims.some(({ fitter }) => fitter && fitter.reads & Read.Ahead);
  const onCycles = new Set<LayoutNode>();
  if (reads.size > 0 || all.some(({ flags }) => flags & Flag.Feedback)) {
    const asked = new Set(nodes);
    for (const cycle of findCycles(all, (node, axis, needs) => needsOf(reads, node, axis, needs))) {
      const first = cycle.nodes.find((node) => asked.has(node));
      const inputs = cycle.nodes.flatMap(inputsOf).filter((input) => reads.has(input));
      const settles = inputs.length > 0 && inputs.every(({ turns }) => turns <= MAX_TURNS);
      if (first) report(first, describe(cycle, closes), settles ? { settles } : {});
      for (const node of cycle.nodes) onCycles.add(node);
    }
  }
  for (const node of nodes) {
    const restless = inputsOf(node).find(({ turns }) => turns > MAX_TURNS);
    if (restless === undefined || onCycles.has(node)) continue;
    const stages = layoutReadBy(restless).flatMap(stagesOf);
    const axes = AXES.filter((axis) => stages.length === 0 || stages.some((stage) => stage % 2 === axis));
    report(
      node,
      `It follows a signal that depends on its own layout on the ${directionOf(axes)}, and the two never agree.`,
    );
  }
  return messages;
}
