import type { Scene, SceneNode } from "../index.js";
import { canvasSettingsOf, drawOrderOf, isPhysicalScaler, withScaler, type CanvasSettings } from "./canvas-settings.js";
import { convertComponents } from "./convert-components.js";
import { findControlParts, type ControlParts } from "./facts/control-parts.js";
import { groupsAt, NO_GROUPS, readFacts, type Groups } from "./facts/read-facts.js";
import type { Fields } from "./fields.js";
import { identifyScripts, type Script, type ScriptsOf } from "./identify-scripts.js";
import type { ImportOptions, UnityImport } from "./import-unity.js";
import { influenceOf, isMember, usesPreferredSize } from "./influence.js";
import { memoized } from "./memoized.js";
import { placeControlParts } from "./place-control-parts.js";
import { pathBetween, placeNodes, type Place, type Root } from "./place-nodes.js";
import { spriteOf, type Assets } from "./project/assets.js";
import type { Warn } from "./read-options.js";
import { readPose, underTransform } from "./read-pose.js";
import { readTree, type UnityNode, type UnityTree } from "./read-tree.js";
import { reportTree } from "./report-tree.js";
import type { BuiltInContext } from "./script-mapping.js";
import { STAND_IN_SCREEN } from "./stand-in-screen.js";
import { readLabel } from "./text/read-label.js";

/** What a node takes from those above it. */
interface Surroundings extends CanvasSettings {
  readonly parent: SceneNode | undefined;
  readonly groups: Groups;
}

const CENTER = { x: 0.5, y: 0.5 };

/** To its children a plain Transform is a point, placed from its parent's pivot, that groups skip. */
function pointAt({ pivot = CENTER }: SceneNode): SceneNode {
  const components = [{ type: "LayoutElement", ignoreLayout: true }];
  return { anchorMin: pivot, anchorMax: pivot, sizeDelta: { x: 0, y: 0 }, components };
}

/** One import of one file. */
export class Importer {
  private readonly result: UnityImport = { scenes: [], sources: new Map(), facts: new Map(), warnings: [], notes: [] };
  private readonly assets: Assets;
  private readonly scriptsOf: ScriptsOf;
  private readonly tree: UnityTree;
  private readonly roots: readonly Root[];
  private readonly places: ReadonlyMap<UnityNode, Place>;
  private readonly parts: ControlParts;
  /** Each damaged file, with the path of the node that first needed it. */
  private readonly damage: Map<string, string> = new Map();
  private path: string = "";

  constructor(
    text: string,
    private readonly options: ImportOptions,
    openAssets: (onDamage: (message: string) => void) => Assets,
  ) {
    this.assets = openAssets((message) => void this.damage.set(message, this.damage.get(message) ?? this.path));
    this.scriptsOf = identifyScripts(options.scripts ?? {}, this.assets);
    this.tree = readTree(text, options.file ?? "", this.assets);
    ({ roots: this.roots, places: this.places } = placeNodes(this.tree.roots));
    this.parts = findControlParts(this.tree.nodes, this.scriptsOf, this.tree.nodeOf);
  }

  run(): UnityImport {
    const { result, tree, places } = this;
    for (const node of places.keys()) placeControlParts(this.scriptsOf(node), tree.nodeOf);
    for (const warning of reportTree(tree, (node) => (places.get(node) ?? node).path)) result.warnings.push(warning);
    for (const root of this.roots) result.scenes.push(this.sceneOf(root));
    for (const [message, path] of this.damage) result.warnings.push({ code: "damaged-asset", path, message });
    return result;
  }

  private warnAt({ path }: Place): Warn {
    return (code, message) => void this.result.warnings.push({ code, path, message });
  }

  private sceneOf({ place, ancestors }: Root): Scene {
    const { node, step, canvas, isScreen } = place;
    const warn = this.warnAt(place);
    const active = node.active && ancestors.every((ancestor) => ancestor.active);
    // A screen's scaler drives all of its pose.
    const pose = isScreen
      ? {}
      : ancestors.reduce((own, above) => underTransform(own, readPose(above, warn), warn), readPose(node, warn));
    const groups = ancestors.reduceRight(groupsAt, NO_GROUPS);
    const around = { ...canvasSettingsOf(place, this.scriptsOf(node)), parent: undefined, groups };
    const root = this.convert(place, { ...pose, name: step, active }, around);
    return {
      version: 1,
      root: canvas ? root : { name: STAND_IN_SCREEN, components: withScaler([], true), children: [root] },
    };
  }

  private contextAt(place: Place, around: Surroundings, estimates: string[]): BuiltInContext {
    const { assets, options, tree, places } = this;
    const { referencePixelsPerUnit, dynamicPixelsPerUnit } = around;
    return {
      node: place.node,
      nodeOf: tree.nodeOf,
      pathTo(field) {
        const target = places.get(tree.nodeOf(field)!);
        return target && pathBetween(place, target);
      },
      spriteOf: (field) => spriteOf(assets, field),
      labelOf: memoized((fields: Fields) => {
        // What the player types is not translated, and scrolls within its field.
        const isTyped = this.parts.roles.get(tree.nodeOf(fields.m_GameObject)) === "inputText";
        const label = readLabel(fields, { assets, pseudo: !!options.pseudo && !isTyped, dynamicPixelsPerUnit });
        return isTyped ? { ...label, mayOverflow: { x: true, y: true } } : label;
      }),
      isUnity6: assets.isUnity6,
      referencePixelsPerUnit,
      measurer: options.measurer,
      warn: this.warnAt(place),
      estimate: (message) => void estimates.push(message),
    };
  }

  private convert(place: Place, pose: SceneNode, around: Surroundings): SceneNode {
    const { node, path } = place;
    const { sources, facts, warnings, notes } = this.result;
    this.path = path;
    const scripts = node.isRect ? this.scriptsOf(node) : [];
    const estimates: string[] = [];
    const context = this.contextAt(place, around, estimates);
    const components = [
      ...withScaler(convertComponents(scripts, context), place.isScreen),
      ...drawOrderOf(place, around),
    ];
    const children: SceneNode[] = [];
    const converted: SceneNode = { name: node.name, active: node.active, components, ...pose, children };
    if (components.some(isPhysicalScaler)) {
      context.warn("unknown-dpi", "Its scale follows the screen's DPI, for which its Fallback Screen DPI stands in.");
    }
    const unknown = scripts.filter(({ isEnabled, mapping }) => isEnabled && !mapping);
    const isSized = estimates.length + unknown.length > 0 && usesPreferredSize(converted, around.parent);
    for (const message of estimates) (isSized ? warnings : notes).push({ code: "estimated-size", path, message });
    const groups = groupsAt(around.groups, node);
    if (node.isRect) {
      sources.set(converted, node);
      facts.set(converted, readFacts(context, scripts, groups, this.parts, isSized ? estimates.at(0) : undefined));
    }

    for (const child of place.children) {
      const own = { ...readPose(child.node, this.warnAt(child)), ...(!child.node.isRect && pointAt(converted)) };
      children.push(this.convert(child, own, { ...around, parent: converted, groups }));
    }
    if (unknown.length > 0) this.reportUnknown(place, converted, isSized, unknown);
    return converted;
  }

  private reportUnknown(place: Place, node: SceneNode, isSized: boolean, unknown: readonly Script[]): void {
    const { facts, notes } = this.result;
    const amend = (target: SceneNode, change: { drivenBy: string } | { guess: string }): void => {
      if (facts.has(target)) facts.set(target, { ...facts.get(target)!, ...change });
    };
    for (const [{ name, id }, { drivesSelf, drivesChildren, asksForSize }] of influenceOf(unknown, node)) {
      const script = `Script ${name === id ? id : `${name} (${id})`}`;
      const message = `${script} seems to take part in layout, and is left out.`;
      const isGuess = asksForSize && isSized;
      if (isGuess) amend(node, { guess: message });
      if (drivesSelf) amend(node, { drivenBy: name });
      if (drivesChildren) for (const child of node.children!.filter(isMember)) amend(child, { drivenBy: name });
      if (isGuess || drivesSelf || drivesChildren) this.warnAt(place)("unknown-layout-script", message);
      else notes.push({ code: "unknown-script", path: place.path, message: `${script} is left out.` });
    }
  }
}
