import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import {
  builtInComponents,
  ContentSizeFitter,
  LayoutElement,
  LayoutError,
  LayoutGroup,
  RectTransform,
  type Component,
} from "../../index.js";
import { invalid } from "../options.js";

export type ComponentType = (typeof builtInComponents)[number];

export interface ComponentChoice {
  /** Your own classes, made with `defineComponent`, by their type in scenes. Pass the same to `fromJSON`. */
  readonly components?: Readonly<Record<string, ComponentType>>;
  /** The only types to use. Default: every built-in one, and those of `components`. */
  readonly types?: readonly string[];
}

const CALLER = "anyScene or anyEdits";

export function componentTypes({ components = {}, types }: ComponentChoice): Map<string, ComponentType> {
  if (Array.isArray(components)) throw invalid(CALLER, "components", "an object of classes by type", components);
  if (types !== undefined && !Array.isArray(types)) throw invalid(CALLER, "types", "an array of names", types);
  const known = new Map(builtInComponents.map((type) => [type.schema.type, type]));
  for (const [name, type] of Object.entries(components)) {
    if (type?.schema === undefined) {
      const problem = `components.${name} must be a class made with defineComponent, whose options can be read.`;
      throw new LayoutError("invalid-value", problem, { field: "components" });
    }
    known.set(name, type);
  }
  if (types === undefined) return known;
  return new Map(
    types.map((name) => {
      const type = known.get(name);
      if (type !== undefined) return [name, type];
      const problem = `types: unknown component type "${name}". Use ${[...known.keys()].join(", ")}.`;
      throw new LayoutError("unknown-component", problem, { field: "types" });
    }),
  );
}

/** Elements, groups and content fitters come up most, since layout travels up and down a tree through them. */
function weightOf(type: ComponentType): number {
  if (type === LayoutElement) return 16;
  if (type === ContentSizeFitter) return 10;
  if (type.prototype instanceof LayoutGroup) return 10;
  return builtInComponents.includes(type) ? 1 : 8;
}

/** A value for one of the types, of which there must be at least one. */
export function anyOfTypes<T>(
  types: ReadonlyMap<string, ComponentType>,
  anyOf: (name: string, type: ComponentType) => Arbitrary<T>,
): Arbitrary<T> {
  return fc.oneof(...[...types].map(([name, type]) => ({ arbitrary: anyOf(name, type), weight: weightOf(type) })));
}

/** False if `action` is refused with one of the codes, in which case it has changed nothing. */
export function unlessRefused(codes: readonly string[], action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (error instanceof LayoutError && codes.includes(error.code)) return false;
    throw error;
  }
}

/** Whether two new components may sit on one node, as two groups may not. It uses them up. */
export function canShareNode(...components: [Component, Component]): boolean {
  return unlessRefused(["duplicate-component"], () => new RectTransform({ active: false, components }).dispose());
}
