import { computed, type ReadonlySignal } from "@preact/signals-core";
import { rootAbove } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { keepFields } from "../values/results.js";
import { isWithin, nodeAt } from "./node-paths.js";
import type { ScrollSignals } from "./scroll-options.js";

// prettier-ignore
export const PART_NAMES = [
  "viewport", "content", "horizontalScrollbar", "verticalScrollbar", "horizontalHandle", "verticalHandle",
] as const;

export type PartName = (typeof PART_NAMES)[number];

/** The nodes that make up a scroll view. One that is missing, or lies where it cannot work, is null. */
export type ScrollParts = Readonly<Record<PartName, RectTransform | null>>;

export const NO_PARTS: ScrollParts = {
  viewport: null,
  content: null,
  horizontalScrollbar: null,
  verticalScrollbar: null,
  horizontalHandle: null,
  verticalHandle: null,
};

/** A computed that keeps its object while the fields in it are the same. */
export function followParts<Parts>(find: () => Parts): ReadonlySignal<Parts> {
  let old: Parts;
  return computed(() => (old = keepFields(old, find())));
}

function under(node: RectTransform | null, ancestor: RectTransform | null): RectTransform | null {
  return node !== null && ancestor !== null && isWithin(node.parent.value, ancestor) ? node : null;
}

/** The bar's child or grandchild named "Handle". */
function handleOf(bar: RectTransform): RectTransform | null {
  for (const track of [bar, ...bar.children.value]) {
    const handle = nodeAt(track, "Handle");
    if (handle !== null) return handle;
  }
  return null;
}

export function findParts(node: RectTransform, options: ScrollSignals): ScrollParts {
  const find = (name: PartName, otherwise?: () => RectTransform | null): RectTransform | null => {
    const path = options[`${name}Path`].value;
    return path === "" && otherwise ? otherwise() : nodeAt(node, path);
  };
  const viewport = find("viewport", () => nodeAt(node, "Viewport") ?? node);
  if (viewport === null || !isWithin(viewport, node)) return NO_PARTS;

  const bars = [find("horizontalScrollbar"), find("verticalScrollbar")];
  const firstChild = (): RectTransform | null => viewport.children.value.find((child) => !bars.includes(child)) ?? null;
  const content = under(find("content", firstChild), viewport);
  // Hiding a bar must not hide the content, nor change its size.
  const [across, down] = bars.map((bar) => {
    if (bar === null) return null;
    // Unless it must, it follows no parent above the node, which would have it look again at every move.
    const holdsContent = isWithin(content ?? viewport, bar, isWithin(bar, node) ? node : null);
    return holdsContent || (content !== null && isWithin(bar, content, node)) ? null : bar;
  });
  const handle = (name: PartName, bar: RectTransform | null): RectTransform | null => {
    const found = bar && find(name, () => handleOf(bar));
    return under(found, bar);
  };
  const horizontalScrollbar = across === down ? null : across;
  return {
    viewport,
    content,
    horizontalScrollbar,
    verticalScrollbar: down,
    horizontalHandle: handle("horizontalHandle", horizontalScrollbar),
    verticalHandle: handle("verticalHandle", down),
  };
}

/** Whether there is content, in an active viewport that has an area. A renderer that is hidden leaves its root none. */
export function isShown({ viewport, content }: ScrollParts): boolean {
  if (viewport === null || content === null || !content.activeInHierarchy.value) return false;
  const root = rootAbove(viewport);
  return viewport.width.value > 0 && viewport.height.value > 0 && (root.width.value !== 0 || root.height.value !== 0);
}
