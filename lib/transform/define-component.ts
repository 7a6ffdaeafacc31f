import type { Signal } from "@preact/signals-core";
import type { Edges } from "../values/geometry.js";
import { LayoutError } from "../values/layout-error.js";
import type { OptionSpec, OptionSpecs, OptionValue } from "../values/options.js";
import { signalOf, type Component, type MaybeSignal } from "./component.js";
import { partOf } from "./handles.js";
import { schemaOf, type ComponentSchema, type Traits } from "./component-schema.js";

/** Edges that are left out are zero. One number serves for every edge, and for both parts of a `uniform` vector. */
type Input<S extends OptionSpec> = S extends { readonly kind: "edges" }
  ? Partial<Edges> | number
  : OptionValue<S> | (S extends { readonly uniform: true } ? number : never);

export type OptionValues<S extends OptionSpecs> = { readonly [K in keyof S]: OptionValue<S[K]> };
export type OptionInputs<S extends OptionSpecs> = { readonly [K in keyof S]?: MaybeSignal<Input<S[K]>> };
export type OptionSignals<S extends OptionSpecs> = { readonly [K in keyof S]: Signal<OptionValue<S[K]>> };

/** Any component class. */
export type ComponentClass<T extends Component = Component> = (abstract new (options?: never) => T) & {
  readonly schema: ComponentSchema;
};

type BaseOptions<B> = B extends abstract new (options?: infer O) => unknown ? NonNullable<O> : never;

export type DefinedComponent<B extends ComponentClass, S extends OptionSpecs> = (abstract new (
  options?: BaseOptions<B> & OptionInputs<S>,
) => InstanceType<B> & OptionSignals<S> & { readonly settings: OptionValues<S> }) & {
  readonly schema: ComponentSchema;
};

/**
 * Declares a component's type and options, and returns the class to extend. Each option gets a default, validation,
 * a signal under its name, a plain value in `settings`, and a place in scenes.
 */
export function defineComponent<B extends ComponentClass, const S extends OptionSpecs>(
  base: B,
  type: string,
  options: S,
  /** @internal */ traits: Traits = base.schema.traits,
): DefinedComponent<B, S> {
  abstract class Defined extends (base as unknown as typeof Component) {
    static override readonly schema: ComponentSchema = schemaOf(type, { ...base.schema.options, ...options }, traits);
  }
  for (const name in options) {
    if (!(name in base.schema.options) && (name in Defined.prototype || name === "settings")) {
      throw new LayoutError("reserved-option", `${type}: "${name}" is taken. Give the option another name.`, {
        field: name,
      });
    }
  }
  for (const name of Defined.schema.byName.keys()) {
    Object.defineProperty(Defined.prototype, name, {
      get(this: Component) {
        return signalOf(partOf(this), name);
      },
    });
  }
  return Defined as unknown as DefinedComponent<B, S>;
}
