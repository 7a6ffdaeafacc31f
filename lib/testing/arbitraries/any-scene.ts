import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import { MAX_DEPTH, rectTransformOptions, Text } from "../../index.js";
import type { Scene, SceneComponent, SceneNode } from "../../index.js";
import { checkKeys, invalid } from "../options.js";
import { anyOptions, plainRecord } from "./any-option.js";
import { anyOfTypes, canShareNode, componentTypes } from "./component-types.js";
import type { ComponentChoice, ComponentType } from "./component-types.js";

export interface AnySceneOptions extends ComponentChoice {
  /** Default 12. */
  readonly maxNodes?: number;
}

type Types = ReadonlyMap<string, ComponentType>;

export function checkCount(caller: string, field: string, count: number): void {
  if (!Number.isInteger(count) || count < 1) throw invalid(caller, field, "a whole number, at least 1", count);
}

/** A Text's measurer is code, so no option declares what a scene holds in its place. */
function anySavedMeasurer(): Arbitrary<object> {
  const monospace = plainRecord({ charWidth: fc.constantFrom(10, 1, 7.3), lineHeight: fc.constantFrom(20, 1, 17.6) });
  return fc.oneof({ withCrossShrink: true }, fc.constant({}), plainRecord({ monospace }));
}

export function anyComponent(types: Types): Arbitrary<SceneComponent> {
  return anyOfTypes(types, (type, Type) => {
    const saved = Type === Text ? anySavedMeasurer() : fc.constant({});
    return fc.tuple(anyOptions(Type.schema.options), saved).map(([options, rest]) => ({ type, ...options, ...rest }));
  });
}

/** Components that one node can hold. */
function anyComponents(types: Types): Arbitrary<SceneComponent[]> {
  if (types.size === 0) return fc.constant([]);
  const compatible = new Map<string, Set<string>>();
  for (const [name, Type] of types) {
    const others = [...types].filter(([, Other]) => canShareNode(new Type({} as never), new Other({} as never)));
    compatible.set(name, new Set(others.map(([other]) => other)));
  }
  return fc
    .array(anyComponent(types), { maxLength: 4 })
    .map((list) => list.filter(({ type }, i) => list.slice(0, i).every((old) => compatible.get(type)!.has(old.type))));
}

/** In pre-order, each node with how many levels to climb from the one before it: 0 for its child, 1 for its sibling. */
type Outline = readonly (readonly [climb: number, node: SceneNode])[];

function assemble(outline: Outline): SceneNode {
  const branch: { children?: SceneNode[] }[] = [];
  for (const [climb, fields] of outline) {
    const node = { ...fields } as { children?: SceneNode[] };
    if (branch.length > 0) {
      branch.length = Math.min(Math.max(branch.length - climb, 1), MAX_DEPTH - 1);
      (branch.at(-1)!.children ??= []).push(node);
    }
    branch.push(node);
  }
  return branch[0] ?? {};
}

/** Trees are drawn as flat lists, so that shrinking can drop any node, even the root, and keep what lies under it. */
export function anyNode(types: Types, maxNodes: number): Arbitrary<SceneNode> {
  const node = fc
    .tuple(anyComponents(types), anyOptions(rectTransformOptions))
    .map(([components, fields]): SceneNode => (components.length > 0 ? { ...fields, components } : fields));
  const climb = fc.constantFrom(1, 0, 1, 0, 2, 3);
  // No minLength: with one, fast-check cannot shrink away the last element of a list.
  return fc.array(fc.tuple(climb, node), { maxLength: maxNodes, size: "max" }).map(assemble);
}

/** Valid scene JSON, with values drawn from each component's own option declarations. */
export function anyScene(options: AnySceneOptions = {}): Arbitrary<Scene> {
  checkKeys("anyScene", options, ["maxNodes", "components", "types"]);
  const { maxNodes = 12 } = options;
  checkCount("anyScene", "maxNodes", maxNodes);
  return anyNode(componentTypes(options), maxNodes).map((root) => ({ version: 1, root }));
}
