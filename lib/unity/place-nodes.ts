import { pathSteps } from "../index.js";
import { asMap, asNumber, ClassId, type Fields } from "./fields.js";
import type { UnityNode } from "./read-tree.js";

/** A node's place in a scene. A plain Transform has one only when it lies between RectTransforms. */
export interface Place {
  readonly node: UnityNode;
  readonly parent: Place | undefined;
  readonly children: Place[];
  /** The nearest Canvas at or above it. */
  readonly canvas: Fields | undefined;
  /** Whether it is a canvas that fills the screen. */
  readonly isScreen: boolean;
  /** Its step in `path`. A root takes it as its name. */
  step: string;
  path: string;
}

export interface Root {
  readonly place: Place;
  /** What the file has above it, nearest first. */
  readonly ancestors: readonly UnityNode[];
}

const WORLD_SPACE = "2";

function namePlaces(siblings: readonly Place[], prefix: string): void {
  const steps = pathSteps(siblings.map(({ node }) => node));
  siblings.forEach((place, index) => {
    place.step = steps[index];
    place.path = prefix + place.step;
    namePlaces(place.children, `${place.path}/`);
  });
}

/** Splits a hierarchy into scenes: one for each root canvas, and each RectTransform with none above it. */
export function placeNodes(tops: readonly UnityNode[]): { roots: Root[]; places: Map<UnityNode, Place> } {
  const roots: Root[] = [];
  const places = new Map<UnityNode, Place>();
  const ancestors: UnityNode[] = [];

  function visit(node: UnityNode, above: Place | undefined): void {
    const canvas = node.components.find(({ classId }) => classId === ClassId.canvas)?.fields;
    // A canvas inside a prefab's panel ends up nested, unless its saved scale of 0 shows that the screen drove it.
    const isOutermost = !above || (!above.canvas && asNumber(asMap(node.fields.m_LocalScale).x, 1) === 0);
    const isScreen = node.isRect && isOutermost && canvas !== undefined && canvas.m_RenderMode !== WORLD_SPACE;
    const parent = isScreen ? undefined : above;
    const place: Place | undefined =
      parent || node.isRect
        ? { node, parent, children: [], canvas: canvas ?? parent?.canvas, isScreen, step: "", path: "" }
        : undefined;
    if (place) places.set(node, place);
    if (place && !parent) roots.push({ place, ancestors: [...ancestors].reverse() });

    ancestors.push(node);
    for (const child of node.children) visit(child, place);
    ancestors.pop();
    if (place && (node.isRect || place.children.length > 0)) parent?.children.push(place);
    else places.delete(node);
  }

  for (const top of tops) visit(top, undefined);
  namePlaces(
    roots.map(({ place }) => place),
    "",
  );
  return { roots, places };
}

/** The way from one place to another, as ScrollRect's path options take it. Undefined for an ancestor or another scene. */
export function pathBetween(from: Place | undefined, to: Place): string | undefined {
  if (from === to) return ".";
  if (!from) return undefined;
  for (let above = to.parent; above; above = above.parent) {
    if (above === from) return to.path.slice(from.path.length + 1);
  }
  const rest = pathBetween(from.parent, to);
  return rest === undefined || rest === "." ? undefined : `../${rest}`;
}
