import type { SceneMeasurer } from "../content/text.js";
import { MAX_DEPTH } from "../engine/tree.js";
import { isolate, pause } from "../reactive/scheduler.js";
import { Component } from "../transform/component.js";
import { rectTransformOptions } from "../transform/node-fields.js";
import { RectTransform } from "../transform/rect-transform.js";
import { LayoutError } from "../values/layout-error.js";
import { isRecord, show, type OptionSpecs } from "../values/options.js";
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
function checkVectors(fields: Record<string, unknown>, specs: OptionSpecs): void {
  for (const name in fields) {
    const value = fields[name];
    if (!isRecord(value) || specs[name]?.kind !== "vector") continue;
    for (const key in value) if (key !== "x" && key !== "y") throw unknownKey(`${name}.${key}`, key, ["x", "y"]);
  }
}

function listAt(json: Record<string, unknown>, key: string): readonly unknown[] {
  const { [key]: list = [] } = json;
  if (!Array.isArray(list)) throw invalid(key, `${key} must be an array, not ${show(list)}.`);
  return list;
}

class SceneReader {
  private readonly makers: Map<string, ComponentFactory | SceneComponentClass>;
  /** The JSON path of what is being read, as alternating keys and indexes. */
  private readonly trail: (string | number)[] = [];
  private readonly options: FromJSONOptions;
  private nodes: number = 0;
  root: RectTransform | null = null;

  constructor(options: FromJSONOptions) {
    this.options = options;
    this.makers = new Map(builtInComponents.map((type) => [type.schema.type, type]));
    for (const [type, maker] of Object.entries(options.components ?? {})) this.makers.set(type, maker);
  }

  /** The same error, located by its JSON path. */
  locate(error: LayoutError): LayoutError {
    const steps = this.trail.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
    const path = ["$", ...steps, error.field ? `.${error.field}` : ""].join("");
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
    this.trail.push("root");
    this.node(json.root, null, 1);
    return this.root!;
  }

  /** From the top down, so that what lies under an inactive node never drives anything. */
  private node(json: unknown, parent: RectTransform | null, level: number): void {
    if (!isRecord(json)) throw invalid("", `a node must be an object, not ${show(json)}.`);
    if (level > MAX_DEPTH) throw invalid("", `the scene is more than ${MAX_DEPTH} levels deep.`, "too-deep");
    if (++this.nodes > MAX_SCENE_NODES) throw invalid("", `the scene has over ${MAX_SCENE_NODES} nodes.`, "too-large");

    const options: Record<string, unknown> = { parent };
    for (const key in json) {
      if (Object.hasOwn(rectTransformOptions, key)) options[key] = json[key];
      else if (key !== "components" && key !== "children") {
        throw unknownKey(key, key, [...Object.keys(rectTransformOptions), "components", "children"]);
      }
    }
    checkVectors(options, rectTransformOptions);
    options.components = listAt(json, "components").map((entry, index) => {
      this.trail.push("components", index);
      const component = this.component(entry);
      this.leave();
      return component;
    });
    const node = new RectTransform(options);
    this.root ??= node;

    const children = listAt(json, "children");
    for (let index = 0; index < children.length; index++) {
      this.trail.push("children", index);
      this.node(children[index], node, level + 1);
      this.leave();
    }
  }

  private leave(): void {
    this.trail.pop();
    this.trail.pop();
  }

  private component(json: unknown): Component {
    if (!isRecord(json)) throw invalid("", `a component must be an object, not ${show(json)}.`);
    const maker = this.makers.get(json.type as string);
    if (maker === undefined) {
      const advice = `Use ${[...this.makers.keys()].join(", ")}, or pass your own in fromJSON's "components".`;
      throw invalid("type", `unknown component type ${show(json.type)}. ${advice}`, "unknown-component");
    }
    if ("schema" in maker) {
      checkVectors(json, maker.schema.options);
      const own = json.type === maker.schema.type;
      const fields = own ? json : { ...json, type: maker.schema.type };
      const component = new maker((maker.fromScene?.(fields, this.options) ?? fields) as never);
      if (!own) component.origin = copyEntry(json);
      return component;
    }
    const { type, enabled, ...fields } = json;
    const origin = copyEntry(json);
    const component = maker(fields);
    if (!(component instanceof Component)) {
      throw invalid("type", `the factory for ${show(type)} must return a component, not ${show(component)}.`);
    }
    if (enabled !== undefined) component.enabled.value = enabled as boolean;
    component.origin = origin;
    return component;
  }
}

/** Builds a tree from a parsed scene. A bad scene throws a LayoutError whose `path` is the JSON path of the fault. */
export function fromJSON(scene: unknown, options: FromJSONOptions = {}): RectTransform {
  const reader = new SceneReader(options);
  return isolate(() => {
    try {
      // Paused, so that no component's effect sees a half-built tree.
      return pause(() => reader.scene(scene));
    } catch (error) {
      reader.root?.dispose();
      throw error instanceof LayoutError ? reader.locate(error) : error;
    }
  });
}
