import { AXES, getPreferredSize, LayoutElement, LayoutSource, listNodes, type RectTransform } from "../../index.js";
import type { UnityWarning } from "../../unity/index.js";
import { withoutStandIn, type LoadedFile, type LoadedScene } from "../load-file.js";
import { assign, hasGroup, lineageOf, type Undo } from "./panels.js";

export type Located = readonly (readonly [RectTransform, UnityWarning])[];

const isEstimate = ({ code }: UnityWarning): boolean => code === "estimated-size";
/** It puts no rectangle in doubt itself: what a damaged asset leaves is an estimate, with a warning of its own. */
const HARMLESS = "damaged-asset";

/** Pairs each of a file's guesses and omissions with its node, where that is in this scene. */
export function locate({ root }: LoadedScene, { warnings, notes }: Pick<LoadedFile, "warnings" | "notes">): Located {
  // An estimate that moves no rectangle still decides what its text covers.
  const doubts = [...notes.filter(isEstimate), ...warnings.filter(({ code }) => code !== HARMLESS)];
  if (doubts.length === 0) return [];
  const byPath = new Map(listNodes(root).map(({ node, path }) => [withoutStandIn(path), node]));
  return doubts.flatMap((warning) => {
    const node = byPath.get(warning.path);
    return node ? [[node, warning] as const] : [];
  });
}

/** The top of the chain of layout groups that a node is a member of. */
function reachOf(node: RectTransform): RectTransform {
  return hasGroup(node.parent.value) ? reachOf(node.parent.value!) : node;
}

/**
 * A warning puts in doubt the node that it names, whatever shares a chain of layout groups with that node, and all
 * that lies below those. It does so only while its node is active.
 */
export class Doubts {
  private readonly byTop: Map<RectTransform, Located[number][]> = new Map();

  constructor(located: Located) {
    for (const entry of located) {
      const [node, { code }] = entry;
      // An absent child moves its siblings only in a group, and a rotation moves nothing outside its node.
      if (code === "absent-prefab" && !hasGroup(node)) continue;
      const top = code === "3d-rotation" ? node : reachOf(node);
      if (!this.byTop.get(top)?.push(entry)) this.byTop.set(top, [entry]);
    }
  }

  /** Why nothing can be said of these nodes' rectangles, if that is so. */
  omission(nodes: readonly RectTransform[]): UnityWarning | undefined {
    return this.bearingOn(nodes).find(([, warning]) => !isEstimate(warning))?.[1];
  }

  /** The estimated sizes that these nodes may depend on. */
  estimates(nodes: readonly RectTransform[]): Located {
    return this.bearingOn(nodes).filter(([, warning]) => isEstimate(warning));
  }

  private bearingOn(nodes: readonly RectTransform[]): Located {
    if (this.byTop.size === 0) return [];
    const tops = new Set(nodes.flatMap(lineageOf));
    return [...tops].flatMap((top) => this.byTop.get(top) ?? []).filter(([node]) => node.activeInHierarchy.value);
  }
}

/** Puts other sizes in place of the estimated ones. */
function misestimate(nodes: readonly RectTransform[], change: (estimate: number) => number): Undo {
  const sizes = nodes.map((node) => AXES.map((axis) => change(getPreferredSize(node, axis))));
  const sources = nodes.flatMap((node) => node.components.value.filter((each) => each instanceof LayoutSource));
  const enable = assign(
    sources.filter((each) => !(each instanceof LayoutElement)).map(({ enabled }) => enabled),
    false,
  );
  const added = sizes.map(([preferredWidth, preferredHeight], index) => {
    // A node is left out of its group only if all of its elements say so.
    const ignoreLayout = nodes[index].getComponent(LayoutElement)?.ignoreLayout.value ?? false;
    return nodes[index].addComponent(
      new LayoutElement({ preferredWidth, preferredHeight, ignoreLayout, layoutPriority: 0 }),
    );
  });
  return () => {
    added.forEach((element, index) => nodes[index].removeComponent(element));
    enable();
  };
}

/** It adds a little, so that zero grows too. */
export const overestimate = (nodes: readonly RectTransform[]): Undo => misestimate(nodes, (size) => 1.5 * size + 16);
export const underestimate = (nodes: readonly RectTransform[]): Undo => misestimate(nodes, (size) => size / 2);
