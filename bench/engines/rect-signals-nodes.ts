import { type Signal, signal } from "@preact/signals-core";
import {
  ContentSizeFitter,
  GridLayoutGroup,
  HorizontalLayoutGroup,
  LayoutElement,
  MeasuredElement,
  RectTransform,
  TableLayoutGroup,
  VerticalLayoutGroup,
} from "rect-signals";
import { type Group, type Spec, TABLE_COLUMNS, wrappedHeight } from "../scenes/scene.js";

type Options<Class extends new (options: never) => unknown> = NonNullable<ConstructorParameters<Class>[0]>;
type NodeOptions = Options<typeof RectTransform>;
type Component = NonNullable<NodeOptions["components"]>[number];

/** How each kind of component is made: as an object, or as its entry in a scene file. */
interface Makers<T> {
  element(options: Options<typeof LayoutElement>): T;
  fitter(options: Options<typeof ContentSizeFitter>): T;
  row(options: Options<typeof HorizontalLayoutGroup>): T;
  column(options: Options<typeof VerticalLayoutGroup>): T;
  grid(options: Options<typeof GridLayoutGroup>): T;
  table(options: Options<typeof TableLayoutGroup>): T;
  wrap(length: number): T;
}

/** Wrapping content, measured from a signal that holds its length. */
export class WrappingElement extends MeasuredElement {
  readonly length: Signal<number>;

  constructor(initial: number) {
    const length = signal(initial);
    super({ preferredWidth: () => length.value, preferredHeight: (width) => wrappedHeight(length.value, width) });
    this.length = length;
  }
}

const objects: Makers<Component> = {
  element: (options) => new LayoutElement(options),
  fitter: (options) => new ContentSizeFitter(options),
  row: (options) => new HorizontalLayoutGroup(options),
  column: (options) => new VerticalLayoutGroup(options),
  grid: (options) => new GridLayoutGroup(options),
  table: (options) => new TableLayoutGroup(options),
  wrap: (length) => new WrappingElement(length),
};

const entries: Makers<object> = {
  element: (options) => ({ type: "LayoutElement", ...options }),
  fitter: (options) => ({ type: "ContentSizeFitter", ...options }),
  row: (options) => ({ type: "HorizontalLayoutGroup", ...options }),
  column: (options) => ({ type: "VerticalLayoutGroup", ...options }),
  grid: (options) => ({ type: "GridLayoutGroup", ...options }),
  table: (options) => ({ type: "TableLayoutGroup", ...options }),
  wrap: (length) => ({ type: "Wrap", length }),
};

/** Anchored nodes are placed by their top-left corner, as flexbox's are. */
const topLeft = { x: 0, y: 1 };

const none: RectTransform[] = [];

/** Creates the node and its descendants, and files each in `nodes` under its id. */
export function createNode(spec: Spec, nodes: RectTransform[]): RectTransform {
  const children = spec.children.length === 0 ? none : new Array<RectTransform>(spec.children.length);
  for (let index = 0; index < children.length; index++) children[index] = createNode(spec.children[index]!, nodes);
  return (nodes[spec.id] = new RectTransform(optionsOf(spec, componentsOf(spec, objects), children)));
}

/** The node as it stands in a scene file. */
export function describeNode(spec: Spec): object {
  return optionsOf(spec, componentsOf(spec, entries), spec.children.map(describeNode));
}

type Described<C, N> = Omit<NodeOptions, "components" | "children"> & { components: C[]; children: N[] };

function optionsOf<C, N>(spec: Spec, components: C[], children: N[]): Described<C, N> {
  const { anchors, width = 0, height = 0 } = spec;
  if (!anchors) return { components, children };
  return {
    pivot: topLeft,
    anchorMin: { x: anchors.left, y: 1 - anchors.top },
    anchorMax: { x: anchors.right, y: 1 - anchors.top },
    anchoredPosition: { x: anchors.x, y: -anchors.y },
    sizeDelta: { x: width, y: height },
    components,
    children,
  };
}

function componentsOf<T>(spec: Spec, make: Makers<T>): T[] {
  const group = spec.group && groupOf(spec.group, make);
  const sizer = sizerOf(spec, make);
  return group && sizer ? [group, sizer] : group ? [group] : sizer ? [sizer] : [];
}

function sizerOf<T>(spec: Spec, make: Makers<T>): T | undefined {
  const { width, height, length } = spec;
  const outer = spec.parent?.group;
  if (length !== undefined) return make.wrap(length);
  if (!outer) return height === undefined ? make.fitter({ verticalFit: "preferredSize" }) : undefined;
  if (outer.fitsMembers) return make.fitter({ horizontalFit: "preferredSize", verticalFit: "preferredSize" });
  if (spec.grows)
    return make.element({ minWidth: 0, preferredWidth: 0, flexibleWidth: 1, preferredHeight: height ?? -1 });
  if (outer.kind === "grid" || height === undefined) return undefined;
  return make.element({ preferredWidth: width ?? -1, preferredHeight: height });
}

function groupOf<T>({ kind, padding: inset, gap, cell = 0, fitsMembers }: Group, make: Makers<T>): T {
  const padding = { left: inset, right: inset, top: inset, bottom: inset };
  if (kind === "grid") return make.grid({ padding, spacing: { x: gap, y: gap }, cellSize: { x: cell, y: cell } });
  if (kind === "table") return make.table({ padding, spacing: { x: gap, y: gap }, columns: TABLE_COLUMNS });
  return (kind === "row" ? make.row : make.column)({
    padding,
    spacing: gap,
    childControlWidth: !fitsMembers,
    childControlHeight: !fitsMembers,
    childForceExpandWidth: kind === "stack",
    childForceExpandHeight: false,
  });
}
