import { effect } from "@preact/signals-core";
import { type Matrix, type NodeView, type RectTransform, followNode, followTree } from "rect-signals";
import type { Scene, Spec } from "../scenes/scene.js";
import { BOX, type ModeName } from "./engine.js";

/** The application's way of getting every node's numbers into its results. */
export interface Delivery {
  /** Told of nodes that have just joined the tree, inside the batch. */
  add(specs: readonly Spec[]): void;
  /** Told of nodes that are about to leave it. */
  drop(specs: readonly Spec[]): void;
  stop(): void;
}

type Deliver = (scene: Scene, nodes: readonly RectTransform[], results: Float64Array) => Delivery;

function readBox(node: RectTransform, id: number, results: Float64Array): void {
  const { x, y, width, height } = node.layoutRect.value;
  results[id * BOX] = x;
  results[id * BOX + 1] = y;
  results[id * BOX + 2] = width;
  results[id * BOX + 3] = height;
}

const byReading: Deliver = (scene, nodes, results) => {
  for (const { id } of scene.nodes) readBox(nodes[id]!, id, results);
  return { add() {}, drop() {}, stop() {} };
};

const byEffects: Deliver = (scene, nodes, results) => {
  const stops = new Array<() => void>(scene.capacity);
  function add(specs: readonly Spec[]): void {
    for (const { id } of specs) {
      const node = nodes[id]!;
      stops[id] = effect(() => readBox(node, id, results));
    }
  }
  function drop(specs: readonly Spec[]): void {
    for (const { id } of specs) stops[id]!();
  }
  add(scene.nodes);
  return { add, drop, stop: () => drop(scene.nodes) };
};

class BoxView implements NodeView {
  constructor(
    private readonly results: Float64Array,
    private readonly at: number,
  ) {}

  transform({ tx, ty }: Matrix): void {
    this.results[this.at] = tx;
    this.results[this.at + 1] = ty;
  }

  resize(width: number, height: number): void {
    this.results[this.at + 2] = width;
    this.results[this.at + 3] = height;
  }
}

const byFollowing: Deliver = (scene, nodes, results) => {
  const ids = new Map<RectTransform, number>();
  function add(specs: readonly Spec[]): void {
    for (const { id } of specs) ids.set(nodes[id]!, id);
  }
  function drop(specs: readonly Spec[]): void {
    for (const { id } of specs) ids.delete(nodes[id]!);
  }
  add(scene.nodes);
  const create = (node: RectTransform): NodeView => new BoxView(results, ids.get(node)! * BOX);
  return {
    add,
    drop,
    stop: followTree<NodeView>(nodes[0]!, {}, { create, bind: followNode, insert() {}, remove() {} }),
  };
};

export const deliveries: Record<ModeName, Deliver> = { read: byReading, followTree: byFollowing, effects: byEffects };
