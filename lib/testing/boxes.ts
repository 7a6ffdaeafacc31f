import { DrawOrder, peekNode, type Component, type NodeSnapshot, type RectTransform } from "../index.js";
import { Patch } from "./geometry/patch.js";
import { inkOf, UNSEEN } from "./ink.js";
import type { Look, LookOf } from "./look.js";
import { checkNode, invalid } from "./options.js";

/** A node as it is laid out now, in world space. */
export class Box extends Patch {
  /** Those that are enabled. */
  readonly components: readonly Component[];
  readonly drivenProperties: number;
  readonly clipsChildren: boolean;
  /** The nearest ancestor that clips it. None above a lifted node does. */
  readonly clip: Box | null;
  /** Undefined when nothing is known of it. */
  readonly look: Look | undefined;
  /** Its ancestors' and its own, multiplied. */
  readonly opacity: number;
  /** False when it or an ancestor is inactive, transparent or scaled to nothing. */
  readonly shown: boolean;
  /** Where it draws, or null if it draws nothing. With no look, it may draw anywhere in its rectangle. */
  readonly ink: Patch | null;
  private readonly childNodes: readonly RectTransform[];
  private childBoxes: readonly Box[] | undefined;
  private wayDown: Box | undefined;
  private knownPath: string | undefined;

  constructor(
    readonly node: RectTransform,
    readonly parent: Box | null,
    private readonly lookOf: LookOf | undefined,
    snapshot: NodeSnapshot = peekNode(node),
  ) {
    super(snapshot.rect, snapshot.worldMatrix);
    this.components = snapshot.components;
    this.drivenProperties = snapshot.drivenProperties;
    this.clipsChildren = snapshot.clipsChildren;
    this.childNodes = snapshot.children;
    this.clip = this.component(DrawOrder)?.settings.lifted
      ? null
      : parent?.clipsChildren
        ? parent
        : (parent?.clip ?? null);
    const { a, b, c, d } = this.matrix;
    const isPresent = (parent?.shown ?? true) && snapshot.active && a * d !== b * c;
    this.look = isPresent ? lookOf?.(node) : undefined;
    this.opacity = (parent?.opacity ?? 1) * (this.look?.opacity ?? 1);
    this.shown = isPresent && this.opacity > UNSEEN;
    this.ink = !this.shown ? null : this.look ? inkOf(this, this.look) : this;
  }

  get path(): string {
    return (this.knownPath ??= this.node.path);
  }

  get childCount(): number {
    return this.childNodes.length;
  }

  get children(): readonly Box[] {
    return (this.childBoxes ??= this.childNodes.map((child) => this.boxFor(child)));
  }

  /** Whether a child that is active passes a test. Above a panel, a pool of its inactive siblings gets no boxes. */
  hasActiveChild(passes: (child: Box) => boolean): boolean {
    if (!this.wayDown) return this.children.some((child) => child.shown && passes(child));
    return this.childNodes.some((child) => child.active.value && passes(this.boxFor(child)));
  }

  /** The box of the child that leads to the node under inspection, at no cost for its siblings. */
  descendTo(child: RectTransform): Box {
    return (this.wayDown = this.boxFor(child));
  }

  private boxFor(child: RectTransform): Box {
    return child === this.wayDown?.node ? this.wayDown : new Box(child, this, this.lookOf);
  }

  /** Its first enabled component of a class. */
  component<T extends Component>(type: abstract new (...args: never[]) => T): T | undefined {
    for (const component of this.components) if (component instanceof type) return component;
    return undefined;
  }

  /** Whether `other` is this or lies below it in the tree. */
  isAbove(other: Box | null): boolean {
    while (other !== null && other !== this) other = other.parent;
    return other === this;
  }
}

/** A node's box. Others are made as they are reached, so the subtrees beside it cost nothing. */
export function boxOf(caller: string, node: RectTransform, lookOf?: LookOf): Box {
  checkNode(caller, "the root", node);
  if (lookOf !== undefined && typeof lookOf !== "function") throw invalid(caller, "lookOf", "a function", lookOf);
  const parent = node.parent.value;
  if (parent === null) return new Box(node, null, lookOf);
  return boxOf(caller, parent, lookOf).descendTo(node);
}

/** The top of the whole tree, which stands for the screen. */
export function screenOf(box: Box): Box {
  return box.parent ? screenOf(box.parent) : box;
}

/** A box and its descendants in pre-order, less the subtrees that `includes` turns down. */
export function subtreeOf(root: Box, includes: (box: Box) => boolean = ({ shown }) => shown): Box[] {
  const boxes: Box[] = [];
  const visit = (box: Box): void => {
    if (!includes(box)) return;
    boxes.push(box);
    for (const child of box.children) visit(child);
  };
  visit(root);
  return boxes;
}
