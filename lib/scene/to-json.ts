import { MeasuredElement } from "../components/measured-element.js";
import type { LayoutNode } from "../engine/node.js";
import { catchUp } from "../reactive/settle.js";
import { componentsOf } from "../transform/attachment.js";
import { Component } from "../transform/component.js";
import { FIELDS_BY_NAME } from "../transform/node-fields.js";
import { partOf, stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { keepOption, refusal, type OptionSpec } from "../values/options.js";
import { builtInComponents } from "./built-ins.js";
import { copyEntry, SCENE_VERSION, type Scene, type SceneComponent, type SceneNode } from "./format.js";

/** Adds a value to `json` unless it is the default. */
function save(json: Record<string, unknown>, name: string, spec: OptionSpec, value: unknown): void {
  if (keepOption(spec, value, spec.default) === spec.default || value === Infinity) return;
  json[name] =
    typeof value === "object" ? JSON.parse(JSON.stringify(value)) : typeof value === "number" ? value + 0 : value;
}

/** A component whose `custom` options have a stand-in that JSON can hold. */
function hasSceneForm(component: Component): component is Component & { toScene(): object } {
  return "toScene" in component;
}

/** Whether its type and options are all there is to it. A further subclass has behaviour that they do not record. */
function isDeclared(component: Component): boolean {
  const { constructor, schema, settings } = component;
  const declarer = Object.hasOwn(constructor, "schema") ? constructor : Object.getPrototypeOf(constructor);
  return (
    Object.hasOwn(declarer, "schema") &&
    schema !== Component.schema &&
    schema !== MeasuredElement.schema &&
    (hasSceneForm(component) ||
      Object.entries(schema.options).every(
        ([name, spec]) => spec.kind !== "custom" || settings[name as keyof typeof settings] === spec.default,
      ))
  );
}

function saveComponent(component: Component): SceneComponent {
  const { schema, settings } = component;
  const { origin } = partOf(component);
  const declared = isDeclared(component);
  if (!declared && origin === null) {
    const advice = 'Make it through fromJSON\'s "components", or declare its options with defineComponent.';
    throw refusal(
      component,
      "not-serializable",
      "components",
      `it is made of code, which a scene cannot hold. ${advice}`,
    );
  }
  // The application's own class is saved under the name by which its scenes know it.
  const renamed = origin !== null && !builtInComponents.some((type) => type.schema === schema);
  const json: Record<string, unknown> = declared ? { type: renamed ? origin.type : schema.type } : copyEntry(origin!);
  delete json.enabled;
  for (const [name, spec] of Object.entries(schema.options)) {
    if (spec.kind === "custom") continue;
    if (declared || name === "enabled") save(json, name, spec, settings[name as keyof typeof settings]);
  }
  if (declared && hasSceneForm(component)) {
    Object.assign(json, component.toScene());
    for (const key in json) if (json[key] === undefined) delete json[key];
  }
  return json as SceneComponent;
}

function saveNode(node: LayoutNode): SceneNode {
  const json: Record<string, unknown> = {};
  for (const [name, field] of FIELDS_BY_NAME) save(json, name, field.spec, field.stored(node));
  if (node.firstPart !== null) json.components = componentsOf(node).map(saveComponent);
  if (node.first !== null) json.children = node.children().map(saveNode);
  return json;
}

/** Saves a subtree. Fields are saved as stored, not as driven, and those at their defaults are left out. */
export function toJSON(root: RectTransform): Scene {
  const node = stateOf(root);
  catchUp(node);
  return { version: SCENE_VERSION, root: saveNode(node) };
}
