import type { RectTransform } from "../index.js";

export interface Edit {
  readonly node: RectTransform;
  readonly field: string;
}

/**
 * Finds the write behind a node's work. A rebuild serves all the writes before it at once, so the one blamed is the
 * nearest: on the node, else beneath it, else on or beneath the closest ancestor that has one.
 *
 * `edits` holds the latest edit at each node. A node that moved is listed at the parent that it left too.
 */
export function causeFinder(edits: ReadonlyMap<RectTransform, Edit>): (node: RectTransform) => Edit | null {
  const nearest = new Map(edits);
  for (const [node, edit] of edits) {
    for (let above = node.parent.peek(); above !== null && !nearest.has(above); above = above.parent.peek()) {
      nearest.set(above, edit);
    }
  }
  return (node) => {
    for (let at: RectTransform | null = node; at !== null; at = at.parent.peek()) {
      const edit = nearest.get(at);
      if (edit !== undefined) return edit;
    }
    return null;
  };
}
