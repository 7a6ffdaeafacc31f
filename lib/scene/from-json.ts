import type { SceneMeasurer } from "../content/text.js";
import { MAX_DEPTH } from "../engine/levels.js";
import { NONE, type LayoutNode } from "../engine/node.js";
import { asOneEdit } from "../reactive/edit.js";
import { checkComponents } from "../transform/attachment.js";
import { Component } from "../transform/component.js";
import { initialise } from "../transform/construct.js";
import { partOf, stateOf, transformOf } from "../transform/handles.js";
import { FIELDS_BY_NAME } from "../transform/node-fields.js";
import { RectTransform } from "../transform/rect-transform.js";
import { dispose, moveNode } from "../transform/structure.js";
import { LayoutError } from "../values/layout-error.js";
import { isRecord, show, type OptionSpec } from "../values/options.js";
import { builtInComponents, type SceneComponentClass } from "./built-ins.js";
import { copyEntry, SCENE_VERSION } from "./format.js";

/** Far more than any screen holds, and few enough to refuse a runaway file within seconds. */
const MAX_SCENE_NODES = 2_000_000;

/** Gets the entry's fields, without `type` and `enabled`. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each factory knows its own fields
export type ComponentFactory = (fields: Record<string, any>) => Component;

export interface FromJSONOptions {
  /** The application's own types, each as a factory or as a class made with `defineComponent`. */
  readonly components?: Readonly<Record<string, ComponentFactory | SceneComponentClass>>;
  /** For each Text that saved no `monospace`. Default: `monospace()`. */
  readonly measurer?: SceneMeasurer;
}

function invalid(field: string, problem: string, code: string = "invalid-scene"): LayoutError {
  return new LayoutError(code, problem, { field });
}

function unknownKey(field: string, key: string, known: readonly string[]): LayoutError {
  return invalid(field, `unknown key ${show(key)}. Use ${known.join(", ")}.`, "unknown-option");
}

/** Constructors take any object with an x and a y. In a file, another key is a mistake. */
function checkVector(value: unknown, spec: OptionSpec | undefined, name: string): void {
  if (!isRecord(value) || spec?.kind !== "vector") return;
  for (const key in value) if (key !== "x" && key !== "y") throw unknownKey(`${name}.${key}`, key, ["x", "y"]);
}

function listAt(list: unknown, key: string): readonly unknown[] {
  if (list === undefined) return NONE;
  if (Array.isArray(list)) return list;
  throw invalid(key, `${key} must be an array, not ${show(list)}.`);
}

class SceneReader {
  private readonly makers: Map<string, ComponentFactory | SceneComponentClass>;
  /** The JSON path of a fault. Each level adds its step as the error passes through it. */
  private trail: string = "";
  private readonly options: FromJSONOptions;
  private nodes: number = 0;

  constructor(options: FromJSONOptions) {
    this.options = options;
    this.makers = new Map(builtInComponents.map((type) => [type.schema.type, type]));
    for (const [type, maker] of Object.entries(options.components ?? {})) this.makers.set(type, maker);
  }

  /** The same error, located by its JSON path. */
  locate(error: LayoutError): LayoutError {
    const path = `$${this.trail}${error.field ? `.${error.field}` : ""}`;
    const shown = path.length > 300 ? `${path.slice(0, 100)}…${path.slice(-200)}` : path;
    return new LayoutError(error.code, `${shown}: ${error.message}`, { path, field: error.field, cause: error.cause });
  }

  scene(json: unknown): RectTransform {
    if (!isRecord(json)) {
      const advice = typeof json === "string" ? " Parse the text first." : "";
      throw invalid("", `a scene must be an object with "version" and "root", not ${show(json)}.${advice}`);
    }
    if (json.version !== SCENE_VERSION) {
      throw invalid("version", `version must be ${SCENE_VERSION}, not ${show(json.version)}.`, "unsupported-version");
    }
    for (const key in json) if (key !== "version" && key !== "root") throw unknownKey(key, key, ["version", "root"]);
    return transformOf(this.node(json.root, 1, 0));
  }

  /** `index` is its place among its siblings. */
  private node(json: unknown, level: number, index: number): LayoutNode {
    const node = stateOf(new RectTransform());
    try {
      if (!isRecord(json)) throw invalid("", `a node must be an object, not ${show(json)}.`);
      if (level > MAX_DEPTH) throw invalid("", `the scene is more than ${MAX_DEPTH} levels deep.`, "too-deep");
      if (++this.nodes > MAX_SCENE_NODES)
        throw invalid("", `the scene has over ${MAX_SCENE_NODES} nodes.`, "too-large");
      this.fields(node, json);
      this.components(node, listAt(json.components, "components"));
      const children = listAt(json.children, "children");
      for (let i = 0; i < children.length; i++) moveNode(this.node(children[i], level + 1, i), node, null);
      return node;
    } catch (error) {
      this.trail = (level === 1 ? ".root" : `.children[${index}]`) + this.trail;
      dispose(node);
      throw error;
    }
  }

  private fields(node: LayoutNode, json: Record<string, unknown>): void {
    if (typeof json.name === "string") node.name = json.name;
    for (const key in json) {
      if (key === "components" || key === "children") continue;
      const field = FIELDS_BY_NAME.get(key);
      if (field === undefined) throw unknownKey(key, key, [...FIELDS_BY_NAME.keys(), "components", "children"]);
      const value = json[key];
      checkVector(value, field.spec, key);
      initialise(node, key, value)?.();
    }
  }

  private components(node: LayoutNode, entries: readonly unknown[]): void {
    if (entries.length === 0) return;
    const components = new Array<Component>(entries.length);
    for (let i = 0; i < entries.length; i++) {
      try {
        components[i] = this.component(entries[i]);
      } catch (error) {
        this.trail = `.components[${i}]`;
        throw error;
      }
    }
    checkComponents(node, components, 0);
    for (const component of components) partOf(component).mount(node);
  }

  private component(json: unknown): Component {
    if (!isRecord(json)) throw invalid("", `a component must be an object, not ${show(json)}.`);
    const maker = this.makers.get(json.type as string);
    if (maker === undefined) {
      const advice = `Use ${[...this.makers.keys()].join(", ")}, or pass your own in fromJSON's "components".`;
      throw invalid("type", `unknown component type ${show(json.type)}. ${advice}`, "unknown-component");
    }
    if ("schema" in maker) {
      for (const key in json) if (typeof json[key] === "object") checkVector(json[key], maker.schema.options[key], key);
      const own = json.type === maker.schema.type;
      const fields = own ? json : { ...json, type: maker.schema.type };
      const component = new maker((maker.fromScene?.(fields, this.options) ?? fields) as never);
      if (!own) partOf(component).origin = copyEntry(json);
      return component;
    }
    const { type, enabled, ...fields } = json;
    const origin = copyEntry(json);
    const component = maker(fields);
    if (!(component instanceof Component)) {
      throw invalid("type", `the factory for ${show(type)} must return a component, not ${show(component)}.`);
    }
    if (enabled !== undefined) component.enabled.value = enabled as boolean;
    partOf(component).origin = origin;
    return component;
  }
}

/** Builds a tree from a parsed scene. A bad scene throws a LayoutError whose `path` is the JSON path of the fault. */
export function fromJSON(scene: unknown, options: FromJSONOptions = {}): RectTransform {
  const reader = new SceneReader(options);
  let root: RectTransform | undefined;
  try {
    // As one edit, so that no component's effect sees a half-built tree.
    asOneEdit(() => (root = reader.scene(scene)));
  } catch (error) {
    root?.dispose();
    throw root === undefined && error instanceof LayoutError ? reader.locate(error) : error;
  }
  return root!;
}
