import type { Signal } from "@preact/signals-core";
import { stored } from "../reactive/stored-signal.js";
import type { Edges } from "../values/geometry.js";
import { LayoutError } from "../values/layout-error.js";
import type { OptionSpecs, OptionValue } from "../values/options.js";
import type { ComponentPart } from "./component-part.js";
import { schemaOf, type ComponentSchema } from "./component-schema.js";
import type { Component, MaybeSignal } from "./component.js";

/** Edges that are left out are zero. */
type Input<T> = T extends Edges ? Partial<Edges> : T;

export type OptionValues<S extends OptionSpecs> = { readonly [K in keyof S]: OptionValue<S[K]> };
export type OptionInputs<S extends OptionSpecs> = { readonly [K in keyof S]?: MaybeSignal<Input<OptionValue<S[K]>>> };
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
): DefinedComponent<B, S> {
  abstract class Defined extends (base as unknown as typeof Component) {
    static override readonly schema: ComponentSchema = schemaOf(type, { ...base.schema.options, ...options });
  }
  for (const name in options) {
    if (!(name in base.schema.options) && (name in Defined.prototype || RESERVED.includes(name))) {
      throw new LayoutError("reserved-option", `${type}: "${name}" is taken. Give the option another name.`, {
        field: name,
      });
    }
  }
  for (const [name, option] of Defined.schema.byName) {
    Object.defineProperty(Defined.prototype, name, {
      get(this: Component) {
        return stored<ComponentPart, unknown>(this.asPart, option);
      },
    });
  }
  return Defined as unknown as DefinedComponent<B, S>;
}

/** Instance fields, which the prototype does not show. */
const RESERVED: readonly string[] = ["settings", "asPart", "tracker", "reads", "assumed", "fitting"];
