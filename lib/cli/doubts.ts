import { AXES, fromJSON, getPreferredSize, LayoutElement, LayoutGroup } from "../index.js";
import { LayoutSource, listNodes, toJSON, type RectTransform } from "../index.js";
import type { UnityWarning } from "../unity/index.js";
import { withoutStandIn, type LoadedScene } from "./load-file.js";

export type Located = readonly (readonly [RectTransform, UnityWarning])[];

export const isEstimate = ({ code }: UnityWarning): boolean => code === "estimated-size";
const hasGroup = (node: RectTransform | null): boolean => node?.getComponent(LayoutGroup)?.enabled.value ?? false;

/** A wrong estimate is tried at this many times its size, plus a little so that zero grows too. */
const GROWTH = 1.5;
const MIN_GROWTH = 16;

/** Pairs each warning with its node, where that is in this scene. */
export function locate(root: RectTransform, warnings: readonly UnityWarning[]): Located {
  if (warnings.length === 0) return [];
  const byPath = new Map(listNodes(root).map(({ node, path }) => [withoutStandIn(path), node]));
  return warnings.flatMap((warning) => {
    const node = byPath.get(warning.path);
    return node ? [[node, warning] as const] : [];
  });
}

/** The top of the chain of layout groups that a node is a member of. */
function reachOf(node: RectTransform): RectTransform {
  return hasGroup(node.parent.value) ? reachOf(node.parent.value!) : node;
}

/**
 * The nodes whose rectangles a warning may put in doubt: the node that it names, whatever shares a chain of layout
 * groups with that node, and all that lies below those. Each gets the nearest warning.
 */
export function doubtsOf(root: RectTransform, located: Located): Map<RectTransform, UnityWarning> {
  const doubts = new Map<RectTransform, UnityWarning>();
  for (const [node, warning] of located) {
    // An absent child moves its siblings only in a group, and a rotation moves nothing outside its node.
    if (warning.code === "absent-prefab" && !hasGroup(node)) continue;
    doubts.set(node, warning);
    const top = warning.code === "3d-rotation" ? node : reachOf(node);
    if (!doubts.has(top)) doubts.set(top, warning);
  }
  for (const { node } of doubts.size > 0 ? listNodes(root) : []) {
    const inherited = node.parent.value && doubts.get(node.parent.value);
    if (inherited && !doubts.has(node)) doubts.set(node, inherited);
  }
  return doubts;
}

/** A root with no canvas, such as a list's row, is made for a parent and a scale that its file does not hold. */
export function unknownParentOf({ root, screen }: LoadedScene): UnityWarning | undefined {
  if (root === screen) return undefined;
  const message = "It has no canvas, so the size of its parent is not known. --size gives one.";
  return { code: "no-canvas", path: root.name.value, message };
}

/** Two copies of a scene, in which every estimated size is too large, and is zero. What holds in both is no guess. */
export function misestimated(scene: LoadedScene, estimates: Located): LoadedScene[] {
  const saved = toJSON(scene.screen);
  const estimated = new Set(estimates.map(([node]) => node));
  const originals = listNodes(scene.screen);
  return [true, false].map((grows) => {
    const screen = fromJSON(saved);
    listNodes(screen).forEach(({ node }, index) => {
      const original = originals[index].node;
      if (!estimated.has(original)) return;
      if (grows) {
        const [x, y] = AXES.map((axis) => getPreferredSize(original, axis) * GROWTH + MIN_GROWTH);
        node.addComponent(new LayoutElement({ preferredWidth: x, preferredHeight: y, layoutPriority: 0 }));
      } else {
        const guesses = node.components.value.filter((each) => each instanceof LayoutSource);
        for (const guess of guesses) if (!(guess instanceof LayoutElement)) guess.enabled.value = false;
      }
    });
    return { ...scene, screen, root: scene.root === scene.screen ? screen : screen.children.value[0] };
  });
}
