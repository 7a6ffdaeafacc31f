import { rectTransformOptions, type Scene, type SceneNode, type Vector2 } from "../index.js";
import { convertComponents, type ScriptMapping } from "./convert-components.js";
import type { ResolveGuid } from "./expand-prefabs.js";
import { asMap, asNumber, ClassId, type Fields } from "./fields.js";
import { readOptions, type Warn } from "./read-options.js";
import { readTree, type UnityNode, type UnityWarning } from "./read-tree.js";

export interface ImportOptions {
  readonly resolve?: ResolveGuid;
  /** Mappings by a script's guid, or by name for Unity's own. */
  readonly scripts?: Readonly<Record<string, ScriptMapping>>;
}

export interface UnityImport {
  readonly scenes: Scene[];
  /** Where each RectTransform came from. Stand-ins for the screen and for plain Transforms have no entry. */
  readonly sources: Map<SceneNode, UnityNode>;
  readonly warnings: UnityWarning[];
}

const CENTER = { x: 0.5, y: 0.5 };
const ZERO = { x: 0, y: 0 };
const SCREEN = { type: "CanvasScaler" };
const WORLD_SPACE = "2";
const TILT_TOLERANCE = 1e-5;

const canvasOf = (node: UnityNode): Fields | undefined =>
  node.components.find(({ classId }) => classId === ClassId.canvas)?.fields;
const fillsScreen = (canvas: Fields | undefined): boolean =>
  canvas !== undefined && canvas.m_RenderMode !== WORLD_SPACE;

function rotationOf(fields: Fields, warn: Warn): number {
  const part = (name: string, fallback = 0): number => asNumber(asMap(fields.m_LocalRotation)[name], fallback);
  if (Math.hypot(part("x"), part("y")) > TILT_TOLERANCE)
    warn("3d-rotation", "The node is rotated out of the plane. Only its rotation about z is kept.");
  return (Math.atan2(part("z"), part("w", 1)) * 360) / Math.PI;
}

/** Converts a `.prefab` or `.unity` file into scenes: one for each root canvas and each RectTransform with none above it. */
export function importUnity(text: string, { resolve, scripts = {} }: ImportOptions = {}): UnityImport {
  const { roots, warnings, nodeOf } = readTree(text, resolve);
  const sources: UnityImport["sources"] = new Map();
  const scenes: Scene[] = [];

  /** Converts a node in place, unless it starts a scene of its own or holds no RectTransform. */
  function visit(
    node: UnityNode,
    parentPivot: Vector2 | undefined,
    inCanvas: boolean,
    parentActive: boolean,
  ): SceneNode[] {
    const warn: Warn = (code, message) => void warnings.push({ code, path: node.path, message });
    const active = parentActive && node.active;
    const visitChildren = (pivot: Vector2 | undefined, canvas: boolean): SceneNode[] =>
      node.children.flatMap((child) => visit(child, pivot, canvas, active));
    if (!node.isRect) {
      const children = visitChildren(parentPivot && CENTER, inCanvas);
      if (children.length === 0) return [];
      // To its children a plain Transform is a point, placed from its parent's pivot, that groups skip.
      const pose = readOptions(
        rectTransformOptions,
        { ...node.fields, m_AnchoredPosition: node.fields.m_LocalPosition },
        warn,
      );
      return [
        {
          ...pose,
          name: node.name,
          active: node.active,
          rotation: rotationOf(node.fields, warn),
          anchorMin: parentPivot,
          anchorMax: parentPivot,
          sizeDelta: ZERO,
          components: [{ type: "LayoutElement", ignoreLayout: true }],
          children,
        },
      ];
    }

    const canvas = canvasOf(node);
    const isScreen = !inCanvas && fillsScreen(canvas);
    const isRoot = isScreen || parentPivot === undefined;
    const position = scenes.length;
    const pose: SceneNode = isScreen
      ? {}
      : { ...readOptions(rectTransformOptions, node.fields, warn), rotation: rotationOf(node.fields, warn) };
    const components = convertComponents({ node, nodeOf, warn }, scripts).filter(
      ({ type }) => isScreen || type !== SCREEN.type,
    );
    if (isScreen && !components.some(({ type }) => type === SCREEN.type)) components.push(SCREEN);
    const children = visitChildren(pose.pivot ?? CENTER, inCanvas || canvas !== undefined);
    const converted: SceneNode = {
      name: node.name,
      active: isRoot ? active : node.active,
      ...pose,
      components,
      children,
    };
    sources.set(converted, node);
    if (!isRoot) return [converted];
    scenes.splice(position, 0, {
      version: 1,
      root: canvas ? converted : { components: [SCREEN], children: [converted] },
    });
    return [];
  }

  for (const root of roots) visit(root, undefined, false, true);
  return { scenes, sources, warnings };
}
