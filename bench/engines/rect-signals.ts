import { batch } from "@preact/signals-core";
import {
  GridLayoutGroup,
  HorizontalLayoutGroup,
  LayoutElement,
  type RectTransform,
  VerticalLayoutGroup,
  fromJSON,
} from "rect-signals";
import { type Scene, type Spec, type Target, subtree } from "../scenes/scene.js";
import { type Build, type Output, type Tree } from "./engine.js";
import { type Delivery, deliveries } from "./deliveries.js";
import { WrappingElement, createNode, describeNode } from "./rect-signals-nodes.js";

class SignalTree implements Tree {
  private readonly delivery: Delivery;

  constructor(
    scene: Scene,
    private readonly nodes: RectTransform[],
    { results, mode }: Output,
  ) {
    this.delivery = deliveries[mode](scene, nodes, results);
  }

  update(edits: () => void): void {
    batch(edits);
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

  insert(spec: Spec, index: number): void {
    this.nodes[spec.parent!.id]!.addChild(createNode(spec, this.nodes), index);
    this.delivery.add(subtree(spec));
  }

  remove(spec: Spec): void {
    this.delivery.drop(subtree(spec));
    this.nodes[spec.id]!.setParent(null);
    this.nodes[spec.id]!.dispose();
  }

  reorder({ id }: Spec, index: number): void {
    this.nodes[id]!.setSiblingIndex(index);
  }

  dispose(): void {
    this.delivery.stop();
    this.nodes[0]!.dispose();
  }
}

function depthFirst(node: RectTransform, into: RectTransform[] = []): RectTransform[] {
  into.push(node);
  for (const child of node.children.value) depthFirst(child, into);
  return into;
}

export function builder(scene: Scene): Build {
  return (output) => {
    const nodes = new Array<RectTransform>(scene.capacity);
    createNode(scene.root, nodes);
    return new SignalTree(scene, nodes, output);
  };
}

export function loader(scene: Scene): Build {
  // Through text, so that the objects are as JSON.parse makes them.
  const file = JSON.parse(JSON.stringify({ version: 1, root: describeNode(scene.root) }));
  return (output) => {
    const root = fromJSON(file, { components: { Wrap: ({ length }) => new WrappingElement(Number(length)) } });
    return new SignalTree(scene, depthFirst(root), output);
  };
}
