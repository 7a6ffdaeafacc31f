export const TABLE_COLUMNS = ["auto", 60, "1fr", "2fr"] as const;

/** A group that both Unity's layout and CSS can express. Members gather at its top left. */
export interface Group {
  /** A `stack` is a column that stretches its members across; a `column` leaves them their own width. */
  kind: "row" | "column" | "stack" | "grid" | "table";
  padding: number;
  gap: number;
  /** The side of a grid's square cells. */
  cell?: number;
  /** The members fit themselves with a fitter each, instead of being sized by the group. */
  fitsMembers?: boolean;
}

/** `left`, `right` and `top` are fractions of the parent, from its top left; `x` and `y` are offsets from there. */
export interface Anchors {
  left: number;
  right: number;
  top: number;
  x: number;
  y: number;
}

/** One node, in terms that belong to no engine. A size left out comes from the parent's group or from the content. */
export interface Spec {
  /** Its place in depth-first order, and so in every array of results. */
  id: number;
  parent: Spec | undefined;
  /** Between anchors that lie apart, the width beyond their span. */
  width: number | undefined;
  height: number | undefined;
  /** Takes an equal share of what its row has left. */
  grows: boolean;
  /** The length, on one line, of content that wraps. */
  length: number | undefined;
  /** Set on every node that is not a member of a group. */
  anchors: Anchors | undefined;
  group: Group | undefined;
  children: Spec[];
}

/** A number that operations change. `gap` is that of the node's group. */
export interface Target {
  node: Spec;
  field: "width" | "height" | "length" | "gap";
}

/** What a shape generates: a tree, and the places in it that operations work on. */
export interface Draft {
  root: Spec;
  /** Leaves whose edit reaches few other nodes. */
  local: Target[];
  /** One edit that moves or resizes a large part of the tree. */
  far: Target;
  /** The node whose children are inserted, removed and reordered. */
  container: Spec;
  /** A child for `container` that is not in the tree. */
  spare: Spec;
}

export interface Scene extends Draft {
  /** The nodes of the tree by id. The ids of `spare` come after them. */
  nodes: Spec[];
  /** The number of ids, those of `spare` included. */
  capacity: number;
}

/** Gives every spec the same fields in the same order, so that reading one costs each engine equally little. */
export function spec(fields: Partial<Spec>, children: Spec[] = []): Spec {
  const { width, height, grows = false, length, anchors, group } = fields;
  const node: Spec = { id: -1, parent: undefined, width, height, grows, length, anchors, group, children };
  for (const child of children) child.parent = node;
  return node;
}

/** The node and its descendants, parents first. */
export function subtree(node: Spec, into: Spec[] = []): Spec[] {
  into.push(node);
  for (const child of node.children) subtree(child, into);
  return into;
}

export function sceneOf(draft: Draft): Scene {
  const nodes = subtree(draft.root);
  const all = [...nodes, ...subtree(draft.spare)];
  all.forEach((node, id) => (node.id = id));
  draft.spare.parent = draft.container;
  return { ...draft, nodes, capacity: all.length };
}

export function initialValue({ node, field }: Target): number {
  return (field === "gap" ? node.group?.gap : node[field])!;
}

export function middle<T>(items: readonly T[]): T {
  return items[items.length >> 1]!;
}

/** The height of wrapping content. Every engine's measure callback ends here. */
export function wrappedHeight(length: number, width: number): number {
  return 16 * Math.max(1, Math.ceil(length / Math.max(width, 1) - 1e-6));
}
