import { Image, Text, type RectTransform } from "rect-signals";
import { nameOf } from "../model/drivers.js";

// A scene holds no colours or pictures, so a node's look comes from its place and its name.

const HUES = [350, 265, 170, 75, 310, 215];
const LEADING_EMOJI = /^\p{Extended_Pictographic}\S*/u;

/** Where the tree first forks, each branch takes a hue of its own. Those above the fork have none. */
export function hueOf(node: RectTransform): number | undefined {
  const parent = node.parent.value;
  if (parent === null) return undefined;
  const inherited = hueOf(parent);
  if (inherited !== undefined) return inherited;
  const siblings = parent.children.value;
  return siblings.length > 1 ? HUES[branchIndex(siblings, node) % HUES.length] : undefined;
}

const indexes = new WeakMap<readonly RectTransform[], Map<RectTransform, number>>();

/** `indexOf`, without a search for each of many siblings. */
function branchIndex(siblings: readonly RectTransform[], node: RectTransform): number {
  if (!indexes.has(siblings)) indexes.set(siblings, new Map(siblings.map((each, i) => [each, i])));
  return indexes.get(siblings)!.get(node)!;
}

/** From 0 to 1. Large rectangles are faint, because real screens stack many of them. */
export function fillOf(node: RectTransform): number {
  return Math.min(1, 10_000 / Math.abs(node.width.value * node.height.value)) ** 0.5;
}

interface Label {
  readonly kind: "text" | "name";
  readonly text: string;
  /** A text's line height, or a name's font size. */
  readonly size: number;
}

/** A `Text` shows its lines. Any other leaf shows its name or, if it is about square, the emoji that starts it. */
export function labelOf(node: RectTransform): Label {
  const text = node.getComponent(Text);
  if (text?.enabled.value) {
    const lines = text.getLines().map((line) => line.text);
    return { kind: "text", text: lines.join("\n"), size: text.getLineHeight() };
  }
  // An image is often the background of a sibling's text.
  if (node.children.value.length > 0 || node.getComponent(Image)) return { kind: "name", text: "", size: 0 };
  const [width, height] = [Math.abs(node.width.value), Math.abs(node.height.value)];
  const icon = width < 2 * height ? LEADING_EMOJI.exec(node.name.value) : null;
  if (icon !== null) return { kind: "name", text: icon[0], size: Math.min(width, height) * 0.52 };
  return { kind: "name", text: nameOf(node), size: Math.min(14, height * 0.6) };
}
