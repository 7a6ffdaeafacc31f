import { Signal, type ReadonlySignal } from "@preact/signals-core";
import { Follower } from "../reactive/input.js";
import { check, isRecord, notOptions, STATE, unknownOption } from "../values/options.js";
import type { ComponentClass } from "./define-component.js";
import { transformOf } from "./handles.js";
import { ComponentPart } from "./component-part.js";
import type { RectTransform } from "./rect-transform.js";
import { schemaOf, type ComponentSchema, type Option } from "./component-schema.js";

/** A plain value, or a signal or computed to follow. */
export type MaybeSignal<T> = T | ReadonlySignal<T>;

export interface ComponentOptions {
  readonly enabled?: MaybeSignal<boolean>;
}

/** `createModel` leaves alone whatever has a `brand`, where it would otherwise wrap our methods as actions. */
export const BRAND: unique symbol = Symbol("rect-signals");

/** Has an option follow a signal. Returns the signal's value. */
function follow(part: ComponentPart, option: Option, source: Signal<unknown>): unknown {
  const value = source.peek();
  const assign = (next: unknown): void => {
    check(option.spec, next, part, option.name);
    part.assign(option, next);
  };
  part.followers = part.followers.concat(new Follower(option.name, source, value, assign));
  return value;
}

/** What a base class is given as its state. */
export type PartClass = new (component: never, type: ComponentClass, schema: ComponentSchema) => ComponentPart;

/**
 * Something that sits on a node. Declare one with `defineComponent`, on this class or on `LayoutSource`, `Fitter` or
 * `LayoutGroup`. Every member here is documented: all else is in its `ComponentPart`.
 */
export abstract class Component {
  static readonly schema: ComponentSchema = schemaOf("Component", { enabled: { kind: "boolean", default: true } }, {});

  /** The options as plain values, for the component's own callbacks. Reading them subscribes to nothing. */
  readonly settings: { readonly enabled: boolean };
  /** @internal */
  declare readonly [STATE]: ComponentPart;

  constructor(options: ComponentOptions = {}, Part: PartClass = ComponentPart) {
    const { schema } = new.target;
    const part = ((this as { [STATE]: ComponentPart })[STATE] = new Part(this as never, new.target, schema));
    this.settings = part.settings as { enabled: boolean };
    if (!isRecord(options)) throw notOptions(part);
    for (const name in options) {
      const option = schema.byName.get(name);
      let value: unknown = options[name];
      if (option === undefined) {
        // So that a scene's entry serves as the options, with no copy.
        if (name === "type" && value === schema.type) continue;
        throw unknownOption(part, name, schema.byName.keys());
      }
      if (value === undefined) continue;
      if (value instanceof Signal) value = follow(part, option, value);
      if (value === option.spec.default) continue;
      check(option.spec, value, part, name);
      part.settings[name] = option.keep(value);
    }
  }

  get schema(): ComponentSchema {
    return this[STATE].schema;
  }

  get type(): string {
    return this[STATE].type;
  }

  get node(): RectTransform | null {
    const { host } = this[STATE];
    return host && transformOf(host);
  }

  get enabled(): Signal<boolean> {
    return signalOf(this[STATE], "enabled") as Signal<boolean>;
  }

  /** An option's signal by name, for tools that work from `schema`. */
  option(name: string): Signal<unknown> {
    return signalOf(this[STATE], name);
  }

  /** True takes its node out of its parent's group. */
  get ignoresLayout(): boolean | undefined {
    return undefined;
  }

  /** A node may have only one component of each role. */
  get role(): string | undefined {
    return undefined;
  }

  /** Whether signals read in its layout methods are followed. One that reads only `settings` can say no, to save time. */
  protected get tracksSignals(): boolean {
    return true;
  }

  get brand(): symbol {
    return BRAND;
  }

  /** Runs as a `layoutEffect` while the component is enabled on an active node. May return a cleanup. */
  protected effect?(node: RectTransform): void | (() => void);

  /** The same, for as long as the component is on a node, even disabled or inactive. */
  protected attached?(node: RectTransform): void | (() => void);
}

export function signalOf(part: ComponentPart, name: string): Signal<unknown> {
  const option = part.schema.byName.get(name);
  if (option === undefined) throw unknownOption(part, name, part.schema.byName.keys());
  return part.signalOf(option);
}
