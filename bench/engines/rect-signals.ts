import { batch, effect } from "@preact/signals-core";
import {
  GridLayoutGroup,
  HorizontalLayoutGroup,
  LayoutElement,
  type RectTransform,
  VerticalLayoutGroup,
  fromJSON,
} from "rect-signals";
import { type Scene, type Spec, type Target, subtree } from "../scenes/scene.js";
import { BOX, CORNERS, type Engine, type Output, type Tree } from "./engine.js";
import { WrappingElement, createNode, describeNode } from "./rect-signals-nodes.js";

function readBox(node: RectTransform, id: number, results: Float64Array): void {
  const { x, y, width, height } = node.layoutRect.value;
  results[id * BOX] = x;
  results[id * BOX + 1] = y;
  results[id * BOX + 2] = width;
  results[id * BOX + 3] = height;
}

function readCorners(node: RectTransform, id: number, results: Float64Array): void {
  let at = id * CORNERS;
  for (const { x, y } of node.worldCorners.value) {
    results[at++] = x;
    results[at++] = y;
  }
}

class SignalTree implements Tree {
  private readonly stops: (() => void)[];
  private readonly readNode: typeof readBox;

  constructor(
    private readonly scene: Scene,
    private readonly nodes: RectTransform[],
    private readonly output: Output,
  ) {
    this.stops = new Array<() => void>(output.watched ? scene.capacity : 0);
    this.readNode = output.world ? readCorners : readBox;
    if (output.watched) this.watch(scene.nodes);
    else this.read(scene.nodes);
  }

  update(edits: () => void): void {
    batch(edits);
    if (!this.output.watched) this.read(this.output.sample);
  }

  read(specs: readonly Spec[]): void {
    for (const { id } of specs) this.readNode(this.nodes[id]!, id, this.output.results);
  }

  set({ node: spec, field }: Target, value: number): void {
    const node = this.nodes[spec.id]!;
    if (field === "length") node.getComponent(WrappingElement)!.length.value = value;
    else if (field === "gap") {
      const { kind } = spec.group!;
      if (kind === "grid") node.getComponent(GridLayoutGroup)!.spacing.value = { x: value, y: value };
      else if (kind === "row") node.getComponent(HorizontalLayoutGroup)!.spacing.value = value;
      else node.getComponent(VerticalLayoutGroup)!.spacing.value = value;
    } else if (spec.anchors) {
      node.sizeDelta.value = field === "width" ? { x: value, y: spec.height ?? 0 } : { x: spec.width!, y: value };
    } else {
      const element = node.getComponent(LayoutElement)!;
      (field === "width" ? element.preferredWidth : element.preferredHeight).value = value;
    }
  }

  setActive({ id }: Spec, active: boolean): void {
    this.nodes[id]!.active.value = active;
  }

  insert(spec: Spec, index: number): void {
    this.nodes[spec.parent!.id]!.addChild(createNode(spec, this.nodes), index);
    if (this.output.watched) this.watch(subtree(spec));
  }

  remove(spec: Spec): void {
    if (this.output.watched) this.unwatch(subtree(spec));
    this.nodes[spec.id]!.setParent(null);
    this.nodes[spec.id]!.dispose();
  }

  reorder({ id }: Spec, index: number): void {
    this.nodes[id]!.setSiblingIndex(index);
  }

  moveRoot(x: number): void {
    this.nodes[0]!.anchoredPosition.value = { x, y: 0 };
  }

  dispose(): void {
    if (this.output.watched) this.unwatch(this.scene.nodes);
    this.nodes[0]!.dispose();
  }

  private watch(specs: readonly Spec[]): void {
    const { readNode } = this;
    const { results } = this.output;
    for (const { id } of specs) {
      const node = this.nodes[id]!;
      this.stops[id] = effect(() => readNode(node, id, results));
    }
  }

  private unwatch(specs: readonly Spec[]): void {
    for (const { id } of specs) this.stops[id]!();
  }
}

function depthFirst(node: RectTransform, into: RectTransform[] = []): RectTransform[] {
  into.push(node);
  for (const child of node.children.value) depthFirst(child, into);
  return into;
}

export const rectSignals: Engine = {
  builder: (scene) => (output, bindings) => {
    const nodes = new Array<RectTransform>(scene.capacity);
    createNode(scene.root, nodes, bindings);
    return new SignalTree(scene, nodes, output);
  },
  loader(scene) {
    // Through text, so that the objects are as JSON.parse makes them.
    const file = JSON.parse(JSON.stringify({ version: 1, root: describeNode(scene.root) }));
    return (output) => {
      const root = fromJSON(file, { components: { Wrap: ({ length }) => new WrappingElement(Number(length)) } });
      return new SignalTree(scene, depthFirst(root), output);
    };
  },
};
