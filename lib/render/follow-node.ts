import type { LayoutNode } from "../engine/node.js";
import { Flag } from "../engine/slots.js";
import { isClipping } from "../scrolling/rect-mask.js";
import { stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Matrix } from "../values/matrix.js";
import { keepMatrix } from "../values/results.js";
import { placementWith, type FollowOptions, type Placement } from "./placement.js";
import type { Stop } from "./stop.js";
import { NodeWatcher } from "./watch-node.js";

/**
 * What a renderer does to the thing that shows a node. Each method is called once at the start, and then only when
 * its value has changed. Signals that they read are not followed.
 */
export interface NodeView {
  /** In the node's own units. Negative for a rectangle that is inside out. */
  resize?(width: number, height: number): void;
  /** From the node's top-left corner to its parent's, y down. */
  transform?(matrix: Matrix): void;
  /** The node's own `active`. Hiding a view is expected to hide those inside it. */
  show?(visible: boolean): void;
  /** Whether what is inside the view is cut to its rectangle. */
  clip?(clips: boolean): void;
}

/** Keeps a view in step with a node, until the returned function is called. */
export function followNode(node: RectTransform, view: NodeView, options: FollowOptions = {}): Stop {
  return new ViewKeeper(stateOf(node), view, options).start();
}

class ViewKeeper extends NodeWatcher {
  private readonly view: NodeView;
  private readonly options: FollowOptions;
  // What the view was last told.
  private width: number = NaN;
  private height: number = NaN;
  private matrix: Matrix | undefined = undefined;
  private visible: boolean | undefined = undefined;
  private clips: boolean | undefined = undefined;

  constructor(node: LayoutNode, view: NodeView, options: FollowOptions) {
    super(node, options.snapTo !== undefined);
    this.view = view;
    this.options = options;
  }

  protected update(): void {
    const { node, view } = this;
    let placement!: Placement;
    this.following(
      () => void (placement = placementWith((each, kind) => kind.read(each, undefined), node, this.options)),
    );
    const { width, height, matrix } = placement;
    if (width !== this.width || height !== this.height) view.resize?.(width, height);
    [this.width, this.height] = [width, height];
    if (this.matrix !== (this.matrix = keepMatrix(this.matrix, matrix))) view.transform?.(this.matrix);
    if (this.visible !== (this.visible = (node.flags & Flag.Active) !== 0)) view.show?.(this.visible);
    if (view.clip && this.clips !== (this.clips = isClipping(node))) view.clip(this.clips);
  }
}
