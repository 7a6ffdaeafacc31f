import { Signal, type ReadonlySignal } from "@preact/signals-core";
import type { Measure, Outlet, Visual } from "../engine/contracts.js";
import type { LayoutNode } from "../engine/node.js";
import { observer } from "../engine/observer.js";
import { rewire } from "../engine/registry.js";
import { Flag } from "../engine/slots.js";
import { Binding } from "../reactive/binding.js";
import { beforeRelease, edit } from "../reactive/edit.js";
import { PolledEffect } from "../reactive/polled-effect.js";
import { Reaction } from "../reactive/reaction.js";
import { catchUp, isolate } from "../reactive/scheduler.js";
import { Phase } from "../reactive/session.js";
import { stored, updateStored, type Storage } from "../reactive/stored-signal.js";
import type { Axis } from "../values/geometry.js";
import {
  adopt,
  check,
  isRecord,
  refusal,
  unknownOption,
  type OptionSpec,
  type OptionSpecs,
} from "../values/options.js";
import type { RectTransform } from "./rect-transform.js";

/** A plain value, or a signal or computed to follow. */
export type MaybeSignal<T> = T | ReadonlySignal<T>;

export interface ComponentOptions {
  readonly enabled?: MaybeSignal<boolean>;
}

/** One declared option: how it is checked, and how its signal reads and writes. */
export class Option implements Storage<Component, unknown> {
  readonly name: string;
  readonly spec: OptionSpec;
  /** The default, as it is kept. */
  readonly initial: unknown;

  constructor(name: string, spec: OptionSpec) {
    this.name = name;
    this.spec = spec;
    this.initial = adopt(spec, spec.default, {});
  }

  refresh(component: Component): void {
    if (component.host !== null) catchUp(component.host);
    else component.hooks?.bindings.find((binding) => binding.option === this)?.pull();
  }

  read(component: Component): unknown {
    return (component.settings as Record<string, unknown>)[this.name];
  }

  write(component: Component, value: unknown): void {
    const { name } = this;
    const { host } = component;
    check(this.spec, value, component, name);
    const assign = (): void => {
      const settings = component.settings as Record<string, unknown>;
      const next = adopt(this.spec, value, settings[name]);
      if (next === settings[name]) return;
      if (host !== null && component.mayRelease(name, next)) beforeRelease(host);
      settings[name] = next;
      updateStored(component, this);
      if (host !== null) component.optionChanged(name);
    };
    if (host !== null) return edit(host, name, assign);
    isolate(() => {
      this.refresh(component);
      assign();
    });
  }
}

/** What a component class has declared. */
export interface ComponentSchema {
  /** Its `type` in scenes. */
  readonly type: string;
  readonly options: OptionSpecs;
  /** @internal */
  readonly byName: ReadonlyMap<string, Option>;
  /** @internal */
  readonly defaults: object;
}

export function schemaOf(type: string, options: OptionSpecs): ComponentSchema {
  const declared = Object.entries(options).map(([name, spec]) => new Option(name, spec));
  return {
    type,
    options,
    byName: new Map(declared.map((option) => [option.name, option])),
    defaults: Object.fromEntries(declared.map(({ name, initial }) => [name, initial])),
  };
}

class OptionBinding extends Binding {
  readonly option: Option;
  private readonly component: Component;
  private disposed: boolean = false;

  constructor(component: Component, option: Option, source: ReadonlySignal<unknown>, initial: unknown) {
    super(source, initial);
    this.component = component;
    this.option = option;
  }

  phase(): Phase {
    return this.component.mayRelease(this.option.name, this.seen) ? Phase.Release : Phase.Value;
  }

  protected follow(value: unknown): void {
    if (!this.disposed) this.option.write(this.component, value);
  }

  /** Catches up while the component is on no node, and so in no hub. */
  pull(): void {
    if (this.disposed) return;
    try {
      void this.source.value;
      isolate(() => {
        void this.cell.value;
        if (this.stale) this.apply();
      });
    } catch {
      // It keeps its last good value. There is no tree yet through which to tell the writer.
    }
  }

  override attach(node: LayoutNode): void {
    if (!this.disposed) super.attach(node);
  }

  override dispose(): void {
    this.disposed = true;
    super.dispose();
  }
}

/** The callbacks whose reads are tracked. Add the axis to those that end in X. */
export const enum Hook {
  MeasureX = 0,
  LayoutX = 2,
  PoseX = 4,
  Claim = 6,
}

class HookReaction extends Reaction {
  private readonly component: Component;
  private readonly hook: Hook;

  constructor(component: Component, hook: Hook) {
    super();
    this.component = component;
    this.hook = hook;
  }

  phase(): Phase {
    return this.hook === Hook.Claim ? Phase.Release : Phase.Value;
  }

  apply(): void {
    const { component, hook, node } = this;
    if (node === null) return;
    edit(node, component.type, () => {
      if (hook !== Hook.Claim) return component.invalidate((hook & 1) as Axis);
      beforeRelease(node);
      component.sync();
    });
  }
}

/** A component's ties to the application's signals. Most have none. */
class Hooks {
  readonly bindings: OptionBinding[] = [];
  reactions: (HookReaction | undefined)[] = [];
  effect: PolledEffect | null = null;
  attached: PolledEffect | null = null;
}

/** `createModel` leaves alone whatever has a `brand`, where it would otherwise wrap our methods as actions. */
export const BRAND: unique symbol = Symbol("rect-signals");

/**
 * Something that sits on a node. Declare one with `defineComponent`, on this class or on `LayoutSource`, `Fitter` or
 * `LayoutGroup`.
 */
export abstract class Component {
  static readonly schema: ComponentSchema = schemaOf("Component", { enabled: { kind: "boolean", default: true } });

  /** The options as plain values, for the component's own callbacks. Reading them subscribes to nothing. */
  readonly settings: { readonly enabled: boolean };
  /** @internal */
  host: LayoutNode | null = null;
  /** @internal */
  live: boolean = false;
  /** @internal */
  outlets: Outlet | null = null;
  /** @internal */
  hooks: Hooks | null = null;

  constructor(options: ComponentOptions = {}) {
    const { byName, defaults } = new.target.schema;
    // Inherited, not copied: a copy takes ten times as long once an application uses more than four kinds of component.
    const settings = Object.create(defaults) as Record<string, unknown>;
    this.settings = settings as { enabled: boolean };
    if (!isRecord(options)) throw refusal(this, "invalid-value", "options", "options must be an object.");
    for (const name in options) {
      const option = byName.get(name);
      if (option === undefined) throw unknownOption(this, name, byName.keys());
      let value: unknown = options[name];
      if (value === undefined) continue;
      if (value instanceof Signal) {
        const source = value;
        value = source.peek();
        (this.hooks ??= new Hooks()).bindings.push(new OptionBinding(this, option, source, value));
      }
      if (value === option.spec.default) continue;
      check(option.spec, value, this, name);
      settings[name] = adopt(option.spec, value, option.initial);
    }
  }

  get schema(): ComponentSchema {
    return (this.constructor as typeof Component).schema;
  }

  get type(): string {
    return this.schema.type;
  }

  get node(): RectTransform | null {
    return (this.host?.transform ?? null) as RectTransform | null;
  }

  get enabled(): Signal<boolean> {
    return this.option("enabled") as Signal<boolean>;
  }

  /** An option's signal by name, for tools that work from `schema`. */
  option(name: string): Signal<unknown> {
    const option = this.schema.byName.get(name);
    if (option === undefined) throw unknownOption(this, name, this.schema.byName.keys());
    return stored<Component, unknown>(this, option);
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

  private startEffect(name: "effect" | "attached"): void {
    const host = this.host!;
    if (this[name] === undefined || host.flags & Flag.Disposed) return;
    const effect = new PolledEffect(() => this[name]!(host.transform as RectTransform));
    (this.hooks ??= new Hooks())[name] = effect;
    effect.attach(host);
  }

  /** @internal Catches up with the signals that it follows, and takes `node` as its host. It acts once synced. */
  mount(node: LayoutNode): void {
    const bindings = this.hooks?.bindings;
    if (bindings) for (const binding of bindings) binding.pull();
    this.host = node;
    if (bindings) for (const binding of bindings) binding.attach(node);
    if (this.attached !== undefined) this.startEffect("attached");
  }

  /** @internal */
  unmount(): void {
    this.hooks?.attached?.dispose();
    this.hooks?.bindings.forEach((binding) => binding.detach());
    this.host = null;
  }

  /** @internal */
  get brand(): symbol {
    return BRAND;
  }

  /** @internal */
  describe(): { label: string; path?: string } {
    const path = this.host?.describe().path;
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

  /** @internal Marks whatever the component works out on an axis as out of date. */
  invalidate(axis: Axis): void;
  invalidate(): void {}

  /** @internal */
  optionChanged(name: string): void;
  optionChanged(): void {
    this.sync();
  }

  /** @internal On a node that is active along with its ancestors, whether or not it is enabled. */
  protected get hosted(): boolean {
    return (this.host!.flags & Flag.Live) !== 0 && this.host!.parts.includes(this);
  }

  /** @internal */
  sync(): void {
    const host = this.host!;
    const live = this.settings.enabled && this.hosted;
    rewire();
    if (live && this.heightFromWidth) host.flags |= Flag.Coupled;
    if (live === this.live) return;
    this.live = live;
    if (live) {
      if (this.effect !== undefined) this.startEffect("effect");
    } else if (this.hooks !== null) {
      this.hooks.effect?.dispose();
      this.hooks.effect = null;
      for (const reaction of this.hooks.reactions.splice(0)) reaction?.dispose();
    }
  }

  /** @internal Runs one of the component's callbacks, following the signals that it reads. */
  protected track<T>(hook: Hook, callback: () => T): T {
    const host = this.host!;
    if (!this.tracksSignals) return callback();
    observer?.("callback", host, this.type);
    if (host.flags & Flag.Disposed) return callback();
    const { reactions } = (this.hooks ??= new Hooks());
    if (reactions[hook] === undefined) (reactions[hook] = new HookReaction(this, hook)).attach(host);
    return reactions[hook].run(callback);
  }
}
