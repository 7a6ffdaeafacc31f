import { CanvasScaler, type Scene, type SceneComponent, type SceneNode, type Vector2 } from "../index.js";
import { convertComponents, mappingsOf, type Scripts, type UnknownScript } from "./convert-components.js";
import type { ResolveGuid } from "./read-sources.js";
import { asPositive } from "./fields.js";
import { hasZeroedChildren, looksLikeDriver, looksLikeSource, usesPreferredSize } from "./influence.js";
import { placeControlParts } from "./place-control-parts.js";
import { pathBetween, placeNodes, type Place, type Root } from "./place-nodes.js";
import type { Warn } from "./read-options.js";
import { readPose, underTransform } from "./read-pose.js";
import { readTree, type UnityNode } from "./read-tree.js";
import type { MeasurerOf, ScriptContext } from "./script-mapping.js";
import { scriptName } from "./script-name.js";
import { spriteReader, type ResolveTexture } from "./sprite-reader.js";
import { STAND_IN_SCREEN } from "./stand-in-screen.js";

export interface ImportOptions {
  /** Finds nested prefabs. By default all are absent. */
  readonly resolve?: ResolveGuid;
  /** Finds sprites. By default their sizes are estimated. */
  readonly resolveTexture?: ResolveTexture;
  /** By default the size of text is estimated. */
  readonly measurer?: MeasurerOf;
  readonly scripts?: Scripts;
}

export interface UnityWarning {
  readonly code: string;
  /** From the scene's first node that is in the file, as `listNodes` spells it. */
  readonly path: string;
  readonly message: string;
}

export interface UnityImport {
  readonly scenes: Scene[];
  /** Where each RectTransform came from. Stand-ins for the screen and for plain Transforms have no entry. */
  readonly sources: Map<SceneNode, UnityNode>;
  /** Guesses and omissions that can move a rectangle. */
  readonly warnings: UnityWarning[];
  /** Those that show no sign of doing so. */
  readonly notes: UnityWarning[];
}

const CENTER = { x: 0.5, y: 0.5 };
const SCALER = "CanvasScaler";
const DEFAULT_PIXELS_PER_UNIT = 100;

/** A canvas that is inactive is driven by nothing, so it starts out as the default screen would leave it. */
function screenPose(): SceneNode {
  const size = CanvasScaler.schema.options.screenSize.default as Vector2;
  return { sizeDelta: { ...size }, anchoredPosition: { x: size.x / 2, y: size.y / 2 } };
}

/** A screen needs a scaler to take its size. On a canvas that is nested or in world space, one does nothing. */
function withScaler(components: SceneComponent[], isScreen: boolean): SceneComponent[] {
  const others = components.filter(({ type }) => type !== SCALER);
  if (!isScreen) return others;
  return others.length < components.length ? components : [...others, { type: SCALER }];
}

const isPhysicalScaler = ({ type, enabled, uiScaleMode }: SceneComponent): boolean =>
  type === SCALER && enabled !== false && uiScaleMode === "constantPhysicalSize";

/** To its children a plain Transform is a point, placed from its parent's pivot, that groups skip. */
function pointAt({ pivot = CENTER }: SceneNode): SceneNode {
  const components = [{ type: "LayoutElement", ignoreLayout: true }];
  return { anchorMin: pivot, anchorMax: pivot, sizeDelta: { x: 0, y: 0 }, components };
}

/** Converts a `.prefab` or `.unity` file into scenes: one for each root canvas and each RectTransform with none above it. */
export function importUnity(text: string, options: ImportOptions = {}): UnityImport {
  const { resolve, resolveTexture, measurer, scripts = {} } = options;
  const mappings = mappingsOf(scripts);
  const spriteOf = spriteReader(resolveTexture);
  const { roots: tops, absent, orphans, broken, nodeOf } = readTree(text, resolve);
  const { roots, places } = placeNodes(tops);
  for (const node of places.keys()) placeControlParts(node, nodeOf);

  const sources: UnityImport["sources"] = new Map();
  const notes: UnityWarning[] = [];
  const pathOf = (node: UnityNode): string => (places.get(node) ?? node).path;
  const warnings: UnityWarning[] = absent.map(({ guid, name, parent }) => ({
    code: "absent-prefab",
    path: parent ? pathOf(parent) : name,
    message: `Prefab ${guid} was not found, so its instance${name && ` "${name}"`} is left out.`,
  }));
  for (const { place } of placeNodes(orphans).roots) {
    const message = "It was added to a prefab that was not found, so it is left out too.";
    warnings.push({ code: "absent-parent", path: place.node.path, message });
  }
  for (const node of broken) {
    const message = "It refers to an object that is missing or listed twice. The file was merged badly, or cut short.";
    warnings.push({ code: "broken-reference", path: pathOf(node), message });
  }
  const warnAt =
    ({ path }: Place): Warn =>
    (code, message) =>
      void warnings.push({ code, path, message });

  function reportUnknown(place: Place, node: SceneNode, isSized: boolean, unknown: readonly UnknownScript[]): void {
    const hidesDriver = !unknown.some(looksLikeDriver) && hasZeroedChildren(node);
    for (const script of unknown) {
      if (hidesDriver || looksLikeDriver(script) || (isSized && looksLikeSource(script))) {
        warnAt(place)("unknown-layout-script", `Script ${script.id} seems to take part in layout, and is left out.`);
      } else {
        notes.push({ code: "unknown-script", path: place.path, message: `Script ${script.id} is left out.` });
      }
    }
  }

  function convert(place: Place, pose: SceneNode, parent: SceneNode | undefined, reference: number): SceneNode {
    const { node, path } = place;
    const children: SceneNode[] = [];
    const estimates: string[] = [];
    const context: ScriptContext = {
      node,
      nodeOf,
      pathTo(field) {
        const target = places.get(nodeOf(field)!);
        return target && pathBetween(place, target);
      },
      spriteOf,
      referencePixelsPerUnit: reference,
      measurer,
      warn: warnAt(place),
      estimate: (message) => void estimates.push(message),
    };
    const { components, unknown } = node.isRect
      ? convertComponents(context, mappings)
      : { components: [], unknown: [] };
    const converted: SceneNode = {
      name: node.name,
      active: node.active,
      components: withScaler(components, place.isScreen),
      ...pose,
      children,
    };
    if (converted.components!.some(isPhysicalScaler)) {
      warnAt(place)("unknown-dpi", "Its scale follows the screen's DPI, for which its Fallback Screen DPI stands in.");
    }
    if (node.isRect) sources.set(converted, node);
    const isSized = estimates.length + unknown.length > 0 && usesPreferredSize(converted, parent);
    for (const message of estimates) (isSized ? warnings : notes).push({ code: "estimated-size", path, message });

    for (const child of place.children) {
      const own = { ...readPose(child.node, warnAt(child)), ...(!child.node.isRect && pointAt(converted)) };
      children.push(convert(child, own, converted, reference));
    }
    if (unknown.length > 0) reportUnknown(place, converted, isSized, unknown);
    return converted;
  }

  function sceneOf({ place, ancestors }: Root): Scene {
    const { node, step, canvas, isScreen } = place;
    const warn = warnAt(place);
    const active = node.active && ancestors.every((ancestor) => ancestor.active);
    if (!active)
      warn("inactive-root", "It is inactive, so nothing in it is laid out, and driven values stay as saved.");
    const pose = isScreen
      ? screenPose()
      : ancestors.reduce((own, above) => underTransform(own, readPose(above, warn), warn), readPose(node, warn));
    const scaler = node.components.find((each) => scriptName(each) === SCALER && each.fields.m_Enabled !== "0");
    const reference = asPositive(scaler?.fields.m_ReferencePixelsPerUnit, DEFAULT_PIXELS_PER_UNIT);
    const root = convert(place, { ...pose, name: step, active }, undefined, reference);
    return {
      version: 1,
      root: canvas ? root : { name: STAND_IN_SCREEN, components: withScaler([], true), children: [root] },
    };
  }

  return { scenes: roots.map(sceneOf), sources, warnings, notes };
}
