import Yoga, { Align, Edge, FlexDirection, Gutter, MeasureMode, type Node, PositionType, Wrap } from "yoga-layout";
import {
  type Anchors,
  type Group,
  type Scene,
  type Spec,
  type Target,
  subtree,
  wrappedHeight,
} from "../scenes/scene.js";
import { BOX, type Engine } from "./engine.js";
import { type Flexbox, peerBuilder } from "./peer-tree.js";

const config = Yoga.Config.create();
// No rounding to pixels: the other engines do none, and it costs Yoga a walk of the whole tree.
config.setPointScaleFactor(0);

class YogaFlexbox implements Flexbox {
  private readonly nodes: Node[] = [];
  private readonly lengths: Float64Array;

  constructor(
    private readonly scene: Scene,
    private readonly boxes: Float64Array,
  ) {
    this.lengths = new Float64Array(scene.capacity);
    this.create(scene.root);
  }

  layOut(): void {
    this.nodes[0]!.calculateLayout(undefined, undefined);
  }

  read(id: number): void {
    // One call is quicker than four to getComputedLeft and its like.
    const { left, top, width, height } = this.nodes[id]!.getComputedLayout();
    this.boxes[id * BOX] = left;
    this.boxes[id * BOX + 1] = top;
    this.boxes[id * BOX + 2] = width;
    this.boxes[id * BOX + 3] = height;
  }

  readIfNew(id: number): boolean {
    const node = this.nodes[id]!;
    if (!node.hasNewLayout()) return false;
    node.markLayoutSeen();
    this.read(id);
    return true;
  }

  set({ node: { id }, field }: Target, value: number): void {
    const node = this.nodes[id]!;
    if (field === "width") node.setWidth(value);
    else if (field === "height") node.setHeight(value);
    else if (field === "gap") node.setGap(Gutter.All, value);
    else {
      this.lengths[id] = value;
      node.markDirty();
    }
  }

  insert(spec: Spec, index: number): void {
    this.nodes[spec.parent!.id]!.insertChild(this.create(spec), index);
  }

  remove(spec: Spec): void {
    this.nodes[spec.parent!.id]!.removeChild(this.nodes[spec.id]!);
    this.free(subtree(spec));
  }

  reorder({ id, parent }: Spec, index: number): void {
    this.nodes[parent!.id]!.removeChild(this.nodes[id]!);
    this.nodes[parent!.id]!.insertChild(this.nodes[id]!, index);
  }

  dispose(): void {
    this.free(this.scene.nodes);
  }

  /** Parents first. freeRecursive takes each child off the front of its parent's list, which is quadratic. */
  private free(specs: readonly Spec[]): void {
    for (const { id } of specs) this.nodes[id]!.free();
  }

  private create(spec: Spec): Node {
    const { id, width, height, length, anchors, group, children } = spec;
    const node = (this.nodes[id] = Yoga.Node.create(config));
    if (anchors && spec.parent) anchor(node, anchors);
    if (anchors && anchors.right > anchors.left) {
      node.setPositionPercent(Edge.Right, 100 * (1 - anchors.right));
      node.setMargin(Edge.Right, -anchors.x - width!);
    } else if (width !== undefined) node.setWidth(width);
    if (height !== undefined) node.setHeight(height);
    if (spec.grows) node.setFlex(1);
    if (group) arrange(node, group);
    if (length !== undefined) {
      const { lengths } = this;
      lengths[id] = length;
      node.setMeasureFunc((room, mode) => {
        const natural = lengths[id]!;
        const width = mode === MeasureMode.Exactly || room < natural ? room : natural;
        return { width, height: wrappedHeight(natural, width) };
      });
    }
    for (let index = 0; index < children.length; index++) node.insertChild(this.create(children[index]!), index);
    return node;
  }
}

function anchor(node: Node, { left, top, x, y }: Anchors): void {
  node.setPositionType(PositionType.Absolute);
  node.setPositionPercent(Edge.Left, 100 * left);
  node.setPositionPercent(Edge.Top, 100 * top);
  if (x !== 0) node.setMargin(Edge.Left, x);
  if (y !== 0) node.setMargin(Edge.Top, y);
}

/** Sets only what differs from Yoga's default, a column that stretches. */
function arrange(node: Node, { kind, padding, gap }: Group): void {
  node.setPadding(Edge.All, padding);
  node.setGap(Gutter.All, gap);
  if (kind === "row" || kind === "grid") node.setFlexDirection(FlexDirection.Row);
  if (kind === "grid") node.setFlexWrap(Wrap.Wrap);
  if (kind !== "stack") node.setAlignItems(Align.FlexStart);
}

export const builder: Engine["builder"] = peerBuilder((scene, boxes) => new YogaFlexbox(scene, boxes));
