import { Signal, type ReadonlySignal } from "@preact/signals-core";
import type { Measure, Visual } from "../engine/contracts.js";
import { observer } from "../engine/observer.js";
import { rewire } from "../engine/registry.js";
import { Flag } from "../engine/slots.js";
import { PolledEffect } from "../reactive/polled-effect.js";
import { stored } from "../reactive/stored-signal.js";
import type { Axis } from "../values/geometry.js";
import { check, isRecord, notOptions, unknownOption } from "../values/options.js";
import { listOf } from "../values/list-of.js";
import { Hooks } from "./component-hooks.js";
import { ComponentPart } from "./component-part.js";
import { schemaOf, type ComponentSchema, type Option } from "./component-schema.js";
import type { Hook } from "./hook-reaction.js";
import { OptionBinding } from "./option-binding.js";
import type { RectTransform } from "./rect-transform.js";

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
  const hooks = (part.hooks ??= new Hooks());
  hooks.bindings = listOf(...hooks.bindings, new OptionBinding(part, option, source, value));
  return value;
}

/**
 * Something that sits on a node. Declare one with `defineComponent`, on this class or on `LayoutSource`, `Fitter` or
 * `LayoutGroup`.
 */
export abstract class Component {
  static readonly schema: ComponentSchema = schemaOf("Component", { enabled: { kind: "boolean", default: true } });

  /**
   * @internal Whether the class is known to touch no signal and run no code of a user's as it comes to life. That is
   * never known of a subclass.
   */
  static get isInert(): boolean {
    return false;
  }

  /** The options as plain values, for the component's own callbacks. Reading them subscribes to nothing. */
  readonly settings: { readonly enabled: boolean };
  /** @internal */
  readonly asPart: ComponentPart;

  constructor(options: ComponentOptions = {}) {
    const { type, byName, defaults } = new.target.schema;
    const part = (this.asPart = new ComponentPart(this, defaults, new.target.isInert));
    this.settings = part.settings as { enabled: boolean };
    if (!isRecord(options)) throw notOptions(this);
    for (const name in options) {
      const option = byName.get(name);
      let value: unknown = options[name];
      if (option === undefined) {
        // So that a scene's entry serves as the options, with no copy.
        if (name === "type" && value === type) continue;
        throw unknownOption(this, name, byName.keys());
      }
      if (value === undefined) continue;
      if (value instanceof Signal) value = follow(part, option, value);
      if (value === option.spec.default) continue;
      check(option.spec, value, this, name);
      part.settings[name] = option.keep(value);
    }
  }

  /** @internal */
  get live(): boolean {
    return this.asPart.live;
  }

  get schema(): ComponentSchema {
    return (this.constructor as typeof Component).schema;
  }

  get type(): string {
    return this.schema.type;
  }

  get node(): RectTransform | null {
    return (this.asPart.host?.transform ?? null) as RectTransform | null;
  }

  get enabled(): Signal<boolean> {
    return this.option("enabled") as Signal<boolean>;
  }

  /** An option's signal by name, for tools that work from `schema`. */
  option(name: string): Signal<unknown> {
    const option = this.schema.byName.get(name);
    if (option === undefined) throw unknownOption(this, name, this.schema.byName.keys());
    return stored<ComponentPart, unknown>(this.asPart, option);
  }

  /**
   * Whether signals read in its layout callbacks are followed. One that reads only `settings` can say no, and so save
   * the memory and time of a subscription.
   */
  protected get tracksSignals(): boolean {
    return true;
  }

  /** Runs as a `layoutEffect` while the component is enabled on an active node. May return a cleanup. */
  protected effect?(node: RectTransform): void | (() => void);

  /** The same, for as long as the component is on a node, even disabled or inactive. */
  protected attached?(node: RectTransform): void | (() => void);

  /** @internal */
  startEffect(name: "effect" | "attached"): void {
    const host = this.asPart.host!;
    if (host.flags & Flag.Disposed) return;
    const effect = new PolledEffect(() => this[name]!(host.transform as RectTransform));
    (this.asPart.hooks ??= new Hooks())[name] = effect;
    effect.attach(host);
  }

  /** @internal */
  get brand(): symbol {
    return BRAND;
  }

  /** @internal */
  describe(): { label: string; path?: string } {
    const path = this.asPart.host?.describe().path;
    return { label: path === undefined ? this.type : `${this.type} on "${path}"`, path };
  }

  // What the engine asks of every component. Each kind answers what concerns it.

  /** @internal */
  get priority(): number {
    return 0;
  }

  /** Whether what it offers or does vertically depends on the node's width. */
  get heightFromWidth(): boolean {
    return false;
  }

  /** @internal */
  get followsParent(): boolean {
    return false;
  }

  /** @internal */
  get ignoresLayout(): boolean | undefined {
    return undefined;
  }

  /** @internal */
  get rightToLeft(): boolean | undefined {
    return undefined;
  }

  /** @internal */
  get visual(): Visual | undefined {
    return undefined;
  }

  /** @internal A node may have only one component of each role. */
  get role(): string | undefined {
    return undefined;
  }

  /** @internal */
  offer(axis: Axis, width: number): Measure | undefined;
  offer(): undefined {}

  /** @internal Whether setting an option may take a driver away from a field. */
  mayRelease(name: string, value: unknown): boolean;
  mayRelease(): boolean {
    return false;
  }

  /** @internal Whether setting an option does nothing but take members out of a group, as removing them would. */
  dismisses(name: string, value: unknown): boolean;
  dismisses(): boolean {
    return false;
  }

  /** @internal Marks whatever the component works out on an axis as out of date. */
  invalidate(axis: Axis): void;
  invalidate(): void {}

  /** @internal */
  optionChanged(name: string): void;
  optionChanged(): void {
    this.sync();
  }

  /** @internal */
  sync(): void {
    const part = this.asPart;
    const live = part.settings.enabled === true && part.hosted;
    rewire();
    if (live && this.heightFromWidth) part.host!.flags |= Flag.Coupled;
    if (live === part.live) return;
    part.live = live;
    if (!live) part.hooks?.rest();
    else if (this.effect !== undefined) this.startEffect("effect");
  }

  /** @internal Runs one of the component's callbacks, following the signals that it reads. See `HookReaction.answer`. */
  protected track<T>(hook: Hook, callback: () => T, meanwhile: T): T {
    const part = this.asPart;
    if (!this.tracksSignals) return callback();
    observer?.("callback", part.host!, this.type);
    if (part.host!.flags & Flag.Disposed) return callback();
    return (part.hooks ??= new Hooks()).reactionFor(this, hook).answer(callback, meanwhile);
  }
}
