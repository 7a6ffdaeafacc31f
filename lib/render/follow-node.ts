import { DrawOrder, drawOrderOf, IN_PLACE, type Stacking } from "../appearance/draw-order.js";
import type { LayoutTransition } from "../appearance/layout-transition.js";
import { leaverOver, transitionIn, type Motion } from "../appearance/motion.js";
import { shifted, shiftOf, type Shift } from "../appearance/shift.js";
import { cornerOf } from "../engine/fields.js";
import type { LayoutNode } from "../engine/node.js";
import { Flag, Slot } from "../engine/slots.js";
import { isOnlyMoved } from "../engine/world.js";
import { isScrollRect } from "../scrolling/is-scrolling.js";
import { isClipping } from "../scrolling/rect-mask.js";
import { LAYOUT_MATRIX } from "../transform/derivations.js";
import { stateOf, transformOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Matrix } from "../values/matrix.js";
import { finite } from "../values/results.js";
import { hasOrigin } from "./drawing-origin.js";
import { placementWith, type FollowOptions, type Placement, type Read } from "./placement.js";
import { runTransition } from "./run-transition.js";
import { followScrolling, type ScrollInput } from "./scroll-input.js";
import type { Stop } from "./stop.js";
import { alert, NodeWatcher } from "./watch-node.js";

/**
 * What a renderer does to the thing that shows a node. The first five are called once at the start, and then all only
 * when their value has changed. Signals that they read are not followed.
 */
export interface NodeView {
  /** It is called first. */
  reparent?(parent: RectTransform | null): void;
  /** In the node's own units. Negative for a rectangle that is inside out. */
  resize?(width: number, height: number): void;
  /** From the node's top-left corner to its parent's, y down. */
  transform?(matrix: Matrix): void;
  /** The node's own `active`. Hiding a view is expected to hide those inside it. */
  show?(visible: boolean): void;
  /** Whether what is inside the view is cut to its rectangle. */
  clip?(clips: boolean): void;
  /** For a transition. A view that is `leaving` should take no input. */
  fade?(opacity: number, leaving: boolean): void;
  /** The node's `DrawOrder`. */
  stack?(stacking: Stacking): void;
  /** As for `followScrolling`. */
  listen?(input: ScrollInput): Stop;
  /** When following ends, or could not start. */
  unfollow?(): void;
}

const NO_OPTIONS: FollowOptions = {};

/** Keeps a view in step with a node, and steps the transitions round it, until the returned function is called. */
export function followNode(node: RectTransform, view: NodeView, options: FollowOptions = NO_OPTIONS): Stop {
  return new ViewKeeper(stateOf(node), view, options).start();
}

/** The `layoutMatrix` of a node that is neither scaled nor turned, as most are. */
function movedMatrix(node: LayoutNode): Matrix {
  return { a: 1, b: 0, c: 0, d: 1, tx: cornerOf(node, 0), ty: -cornerOf(node, 1) };
}

const fromEngine: Read = (node, kind) =>
  kind === (LAYOUT_MATRIX as unknown) && isOnlyMoved(node) ? (movedMatrix(node) as never) : kind.read(node, undefined);

function plainPlacement(node: LayoutNode): Placement {
  return { width: node.numbers[Slot.Size] + 0, height: node.numbers[Slot.Size + 1] + 0, matrix: movedMatrix(node) };
}

/** Whether a node is neither scaled nor turned, and no transition has a say in it. Either can change with no edit of it. */
function isPlain(node: LayoutNode): boolean {
  return isOnlyMoved(node) && transitionIn(node.parent) === undefined && leaverOver(node) === undefined;
}

/** Offsets into the numbers that a view was last told. An array holds them unboxed, where fields would not. */
// prettier-ignore
const enum Told { Width, Height, A, B, C, D, X, Y }

function scrolls(node: LayoutNode): boolean {
  for (let part = node.firstPart; part !== null; part = part.next) if (isScrollRect(part.component)) return true;
  return false;
}

interface Look {
  readonly drawn?: Placement & { readonly opacity?: number };
  readonly leaver?: Motion;
}

class ViewKeeper extends NodeWatcher {
  private readonly view: NodeView;
  private readonly options: FollowOptions;
  // What the view was last told.
  private parent: LayoutNode | null | undefined = undefined;
  private readonly told: number[] = [NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN];
  private visible: boolean | undefined = undefined;
  private clips: boolean | undefined = undefined;
  private opacity: number = 1;
  private leaving: boolean = false;
  private stacking: Stacking = IN_PLACE;
  /** What a member of a transition was last drawn from. */
  private last: { readonly placement: Placement; readonly shift: Shift } | null = null;
  /** Those of its node and of its parent. */
  private running: { own?: LayoutTransition; parents?: LayoutTransition; stops: Stop[] } | null = null;
  /** Whether it is drawn just where layout puts it, with no signal to follow. */
  private plain: boolean = false;
  private stopScrolling: Stop | undefined = undefined;

  constructor(node: LayoutNode, view: NodeView, options: FollowOptions) {
    super(node, options.snapTo !== undefined);
    this.view = view;
    this.options = options;
  }

  protected update(edited: boolean): void {
    const { node, view } = this;
    // Most updates are of a plain node that layout has moved. Asking nothing else about it halves their cost.
    if (!edited && this.plain && isPlain(node)) return this.place(plainPlacement(node));
    // Until the view has been told everything, since any step may throw.
    this.plain = false;
    this.runTransitions();
    const plain = this.options.snapTo === undefined && isPlain(node) && !hasOrigin(node);
    if (plain) this.last = null;
    const { drawn, leaver }: Look = plain ? { drawn: plainPlacement(node) } : this.following(this.look.bind(this));
    if (leaver === undefined && this.parent !== node.parent) {
      this.parent = node.parent;
      view.reparent?.(node.parent && transformOf(node.parent));
    }
    if (drawn !== undefined) {
      this.place(drawn);
      this.fade(drawn.opacity ?? 1, leaver !== undefined);
    }
    if (leaver !== undefined) return;
    if (this.visible !== (this.visible = (node.flags & Flag.Active) !== 0)) view.show?.(this.visible);
    if (view.clip && this.clips !== (this.clips = isClipping(node))) view.clip(this.clips);
    const stacking = node.component(DrawOrder) ? drawOrderOf(transformOf(node)) : IN_PLACE;
    if (stacking.order !== this.stacking.order || stacking.lifted !== this.stacking.lifted) {
      view.stack?.((this.stacking = stacking));
    }
    if (view.listen && this.stopScrolling === undefined && scrolls(node)) {
      this.stopScrolling = followScrolling(transformOf(node), view.listen.bind(view));
    }
    this.plain = plain;
  }

  protected stopped(): void {
    this.stopScrolling?.();
    this.running?.stops.forEach((stop) => stop());
    this.view.unfollow?.();
  }

  /** What is leaving has lost its place in the layout, and so stays as it last was, but for fading. */
  private look(): Look {
    const { node, last } = this;
    // A view that has been told nothing yet has nothing to stay as.
    const leaver = this.parent === undefined ? undefined : leaverOver(node);
    if (leaver !== undefined) {
      if (last === null || leaver.node !== node.transform) return { leaver };
      const { opacity, scale } = leaver.shown.value;
      return { drawn: shifted(last.placement, { ...last.shift, opacity, scale }), leaver };
    }
    const placement = placementWith(fromEngine, node, this.options);
    const pose = this.running?.parents?.motionOf(transformOf(node))?.shown.value;
    this.last = pose ? { placement, shift: shiftOf(transformOf(node), pose) } : null;
    return { drawn: this.last ? shifted(placement, this.last.shift) : placement };
  }

  private place({ width, height, matrix: { a, b, c, d, tx, ty } }: Placement): void {
    const { view, told } = this;
    if (width !== told[Told.Width] || height !== told[Told.Height]) view.resize?.(width, height);
    told[Told.Width] = width;
    told[Told.Height] = height;
    const sameAxes = a === told[Told.A] && b === told[Told.B] && c === told[Told.C] && d === told[Told.D];
    if (sameAxes && tx === told[Told.X] && ty === told[Told.Y]) return;
    const matrix: Matrix = {
      a: (told[Told.A] = finite(a)),
      b: (told[Told.B] = finite(b)),
      c: (told[Told.C] = finite(c)),
      d: (told[Told.D] = finite(d)),
      tx: (told[Told.X] = finite(tx)),
      ty: (told[Told.Y] = finite(ty)),
    };
    view.transform?.(matrix);
  }

  private fade(opacity: number, leaving: boolean): void {
    if (opacity !== this.opacity || leaving !== this.leaving) this.view.fade?.(opacity, leaving);
    this.opacity = opacity;
    this.leaving = leaving;
  }

  private runTransitions(): void {
    const { node, running: old } = this;
    const own = transitionIn(node);
    const parents = transitionIn(node.parent);
    if (own === old?.own && parents === old?.parents) return;
    this.running = { own, parents, stops: [own, parents].flatMap((each) => (each ? runTransition(each) : [])) };
    old?.stops.forEach((stop) => stop());
    if (own !== old?.own) node.children().forEach(alert);
  }
}
