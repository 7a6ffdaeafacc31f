import {
  AlignContent,
  AlignItems,
  Display,
  FlexDirection,
  FlexWrap,
  type MeasureFunction,
  Position,
  Style,
  TaffyTree,
  loadTaffy,
} from "taffy-layout";
import {
  type Anchors,
  type Group,
  type Scene,
  type Spec,
  TABLE_COLUMNS,
  type Target,
  subtree,
  wrappedHeight,
} from "../scenes/scene.js";
import { BOX, type Engine } from "./engine.js";
import { type Flexbox, peerBuilder } from "./peer-tree.js";

await loadTaffy();

const unbounded = { width: "max-content", height: "max-content" } as const;

/** Holds on to a tree that has crashed: its finalizer would crash again, where nothing can catch it. */
const undisposed = new Set<TaffyTree>();

const measure: MeasureFunction = (known, available, _node, length: number | undefined, style) => {
  style.free();
  if (length === undefined) return { width: 0, height: 0 };
  const room = available.width === "min-content" ? 0 : available.width === "max-content" ? length : available.width;
  const width = known.width ?? Math.min(room, length);
  return { width, height: known.height ?? wrappedHeight(length, width) };
};

class TaffyFlexbox implements Flexbox {
  private readonly tree: TaffyTree;
  private readonly nodes: bigint[] = [];
  /** Taffy has no hasNewLayout, so the application notes which nodes have an edit at or below them. */
  private readonly touched: Uint8Array;
  /** The callback is called for every leaf, so a scene with nothing to measure goes without it. */
  private measures = false;

  constructor(
    scene: Scene,
    private readonly boxes: Float64Array,
  ) {
    this.tree = TaffyTree.withCapacity(scene.capacity);
    undisposed.add(this.tree);
    this.tree.disableRounding();
    this.touched = new Uint8Array(scene.capacity);
    this.create(scene.root);
  }

  layOut(): void {
    if (this.measures) this.tree.computeLayoutWithMeasure(this.nodes[0]!, unbounded, measure);
    else this.tree.computeLayout(this.nodes[0]!, unbounded);
  }

  read(id: number): void {
    const layout = this.tree.getLayout(this.nodes[id]!);
    this.boxes[id * BOX] = layout.x;
    this.boxes[id * BOX + 1] = layout.y;
    this.boxes[id * BOX + 2] = layout.width;
    this.boxes[id * BOX + 3] = layout.height;
    layout.free();
  }

  /** The inside of a node that has kept its size, and has no edit below it, is as it was. */
  readIfNew(id: number): boolean {
    const { boxes, touched } = this;
    const width = boxes[id * BOX + 2];
    const height = boxes[id * BOX + 3];
    const edited = touched[id] === 1;
    touched[id] = 0;
    this.read(id);
    return edited || width !== boxes[id * BOX + 2] || height !== boxes[id * BOX + 3];
  }

  set({ node, field }: Target, value: number): void {
    if (field === "length") this.tree.setNodeContext(this.touch(node), value);
    else if (field === "gap") this.restyle(node, "gap", { width: value, height: value });
    else this.restyle(node, field, value);
  }

  insert(spec: Spec, index: number): void {
    this.tree.insertChildAtIndex(this.touch(spec.parent!), index, this.create(spec));
  }

  remove(spec: Spec): void {
    this.tree.removeChild(this.touch(spec.parent!), this.nodes[spec.id]!);
    for (const { id } of subtree(spec)) this.tree.remove(this.nodes[id]!);
  }

  reorder(spec: Spec, index: number): void {
    const parent = this.touch(spec.parent!);
    this.tree.removeChild(parent, this.nodes[spec.id]!);
    this.tree.insertChildAtIndex(parent, index, this.nodes[spec.id]!);
  }

  dispose(): void {
    this.tree.free();
    undisposed.delete(this.tree);
  }

  private touch(spec: Spec): bigint {
    for (let node: Spec | undefined = spec; node && !this.touched[node.id]; node = node.parent) {
      this.touched[node.id] = 1;
    }
    return this.nodes[spec.id]!;
  }

  private restyle<Key extends "width" | "height" | "gap">(spec: Spec, key: Key, value: Style[Key]): void {
    const node = this.touch(spec);
    const style = this.tree.getStyle(node);
    style[key] = value;
    this.tree.setStyle(node, style);
    style.free();
  }

  private create(spec: Spec): bigint {
    const children = spec.children.map((child) => this.create(child));
    const style = styleOf(spec);
    let node: bigint;
    if (spec.length !== undefined) {
      node = this.tree.newLeafWithContext(style, spec.length);
      this.measures = true;
    } else node = children.length > 0 ? this.tree.newWithChildren(style, children) : this.tree.newLeaf(style);
    style.free();
    this.touched[spec.id] = 1;
    return (this.nodes[spec.id] = node);
  }
}

function styleOf({ parent, width, height, grows, anchors, group }: Spec): Style {
  const style = new Style();
  if (anchors && parent) anchor(style, anchors);
  if (anchors && anchors.right > anchors.left) {
    style.right = `${100 * (1 - anchors.right)}%`;
    style.marginRight = -anchors.x - width!;
  } else if (width !== undefined) style.width = width;
  if (height !== undefined) style.height = height;
  if (grows) {
    style.flexGrow = 1;
    style.flexBasis = 0;
    // Spares Taffy measuring the content for CSS's automatic minimum, which the other engines do not have.
    style.minWidth = 0;
  }
  if (group) arrange(style, group);
  return style;
}

function anchor(style: Style, { left, top, x, y }: Anchors): void {
  style.position = Position.Absolute;
  style.left = `${100 * left}%`;
  style.top = `${100 * top}%`;
  if (x !== 0) style.marginLeft = x;
  if (y !== 0) style.marginTop = y;
}

/** Sets only what differs from Taffy's default, a row that stretches. */
function arrange(style: Style, { kind, padding, gap }: Group): void {
  style.padding = { left: padding, right: padding, top: padding, bottom: padding };
  style.gap = { width: gap, height: gap };
  if (kind === "table") return tabulate(style);
  if (kind === "column" || kind === "stack") style.flexDirection = FlexDirection.Column;
  if (kind === "grid") style.flexWrap = FlexWrap.Wrap;
  if (kind !== "stack") style.alignItems = AlignItems.FlexStart;
}

function tabulate(style: Style): void {
  style.display = Display.Grid;
  style.alignContent = AlignContent.Start;
  style.gridTemplateColumns = TABLE_COLUMNS.map((track) => ({
    min: typeof track === "number" ? track : "auto",
    max: track,
  }));
}

export const builder: Engine["builder"] = peerBuilder((scene, boxes) => new TaffyFlexbox(scene, boxes));
