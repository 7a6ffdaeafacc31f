import { AXES, type Axis } from "../values/geometry.js";
import { Read } from "./contracts.js";
import type { LayoutNode } from "./node.js";
import { precedenceOf, sizeThreshold } from "./registry.js";
import { Fields, Flag } from "./slots.js";

/** The numbers of a node that others are worked out from. Add the axis to each. */
export const enum Stage {
  Size = 0,
  Measure = 2,
  Totals = 4,
  Position = 6,
  Count = 8,
}

/** Says that one of a node's numbers is worked out from the number `source` of the node `from`. */
export type Needs = (stage: number, from: LayoutNode, source: number) => void;

/** The nodes on a cycle, and the axes that it runs along. */
export interface Cycle {
  readonly nodes: readonly LayoutNode[];
  readonly axes: readonly Axis[];
}

/** An island's nodes in pre-order. */
export function islandOf(top: LayoutNode, nodes: LayoutNode[] = []): LayoutNode[] {
  nodes.push(top);
  for (const member of top.arrangement?.members ?? []) islandOf(member, nodes);
  return nodes;
}

/** Calls `needs` for each number that one of `node`'s sizes or measures on an axis is worked out from. */
export function listNeeds(node: LayoutNode, axis: Axis, needs: Needs): void {
  const { arrangement, flags } = node;
  const parent = node.parent!;
  let overridden = false;
  for (const claim of node.claims.toReversed()) {
    if (overridden || (claim.properties & (Fields.SizeX << axis)) === 0) continue;
    if (precedenceOf(claim) < sizeThreshold(node, axis)) break;
    const reads = claim.fitter?.reads ?? 0;
    if (reads & (Read.MeasureX << axis)) needs(Stage.Size + axis, node, Stage.Measure + axis);
    if (reads & (Read.OtherAxisX << axis)) needs(Stage.Size + axis, node, Stage.Size + 1 - axis);
    for (const side of AXES) {
      if (parent !== null && reads & (Read.ParentX << side)) needs(Stage.Size + axis, parent, Stage.Size + side);
    }
    overridden = (claim.writable & (Fields.SizeX << axis)) === 0;
  }
  if (!overridden && flags & (Flag.ControlledX << axis) && parent.arrangement!.group.readsMembers) {
    needs(Stage.Size + axis, parent, Stage.Size + axis);
    needs(Stage.Size + axis, parent, Stage.Totals + axis);
  }

  if (axis === 1 && node.parts().some((part) => part.heightFromWidth)) needs(Stage.Measure + axis, node, Stage.Size);
  if (arrangement === null) return;
  needs(Stage.Measure + axis, node, Stage.Totals + axis);
  for (const member of arrangement.group.readsMembers ? arrangement.members : []) {
    needs(Stage.Totals + axis, member, (member.flags & (Flag.ControlledX << axis) ? Stage.Measure : Stage.Size) + axis);
  }
}

/** Groups of vertices that can all reach each other: Kosaraju's algorithm, with explicit stacks. */
function stronglyConnected(edges: readonly number[][]): number[][] {
  const reversed: number[][] = edges.map(() => []);
  edges.forEach((targets, source) => targets.forEach((target) => reversed[target].push(source)));

  const search = (graph: readonly number[][], starts: Iterable<number>): number[][] => {
    const cursor = new Int32Array(graph.length).fill(-1);
    const forests: number[][] = [];
    for (const start of starts) {
      if (cursor[start] >= 0) continue;
      const finished: number[] = [];
      const stack = [start];
      cursor[start] = 0;
      while (stack.length > 0) {
        const vertex = stack[stack.length - 1];
        const next: number | undefined = graph[vertex][cursor[vertex]++];
        if (next === undefined) finished.push(stack.pop()!);
        else if (cursor[next] < 0) cursor[stack[stack.push(next) - 1]] = 0;
      }
      forests.push(finished);
    }
    return forests;
  };
  return search(reversed, search(edges, edges.keys()).flat().reverse());
}

/** Every cycle has a height that follows a width, or a member that follows its group's size. */
function linksBack({ flags, claims }: LayoutNode): boolean {
  return (flags & Flag.Coupled) !== 0 || claims.some(({ fitter }) => fitter && fitter.reads & (Read.ParentX * 3));
}

/** It also has a size that reads ahead and is itself read, which the width of a plain icon in a row is not. */
function feedsForward({ flags, claims, arrangement }: LayoutNode): boolean {
  const unread = arrangement === null && (flags & (Flag.Coupled | Flag.ControlledX)) === Flag.ControlledX;
  return claims.some(({ fitter }) => fitter && fitter.reads & (unread ? Read.ParentX * 3 : Read.Ahead));
}

/** The cycles among some laid-out nodes' numbers, given what each needs. */
export function findCycles(nodes: readonly LayoutNode[], needsOf: typeof listNeeds): Cycle[] {
  const bases = new Map(nodes.map((node, index) => [node, index * Stage.Count]));
  const edges = Array.from({ length: nodes.length * Stage.Count }, (): number[] => []);
  for (const [node, base] of bases) {
    const needs: Needs = (stage, from, source) =>
      bases.has(from) && edges[base + stage].push(bases.get(from)! + source);
    for (const axis of AXES) needsOf(node, axis, needs);
  }
  return stronglyConnected(edges)
    .filter((vertices) => vertices.length > 1 || edges[vertices[0]].includes(vertices[0]))
    .map((vertices) => ({
      nodes: [...new Set(vertices.sort((a, b) => a - b).map((vertex) => nodes[Math.floor(vertex / Stage.Count)]))],
      axes: AXES.filter((axis) => vertices.some((vertex) => vertex % 2 === axis)),
    }));
}

/** Only members tell their parent anything, so no cycle of the engine's own leaves its island. */
export function hasCycle(island: readonly LayoutNode[]): boolean {
  return island.some(linksBack) && island.some(feedsForward) && findCycles(island, listNeeds).length > 0;
}
